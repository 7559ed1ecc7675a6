// Games that are made, listed and opened on the server.

import { ROOT } from '../../app/environment.js';
import { language } from '../../app/language.js';
import { byColour } from '../../base/colours.js';
import { isRefusal } from '../refusal.js';
import {
  listedRooms,
  listRoom,
  rememberView,
  storedRoom,
  unlistRoom,
  updateStoredRoom,
} from '../room_storage.js';
import { checkApiLevel } from './about.js';
import { HttpConnection } from './connection.js';
import { Identity, seatsOf } from './identity.js';
import { keepInCookie, keysOf, restoreKeys } from './keys.js';
import { request, requestWithRetries } from './request.js';
import { fetchAnswer } from './reviews.js';

/** @import { Replay, Review, ReviewOptions, Source } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */
/** @import { Listed, Room, Setup } from '../index.js' */

export { checkRecord } from './reviews.js';

/** How long the list of games waits for a room that it remembers. */
const PATIENCE_MS = 2000;

/**
 * @param {string} id
 * @returns {Promise<Room>}
 */
export async function openGame(id) {
  const [view] = await Promise.all([
    requestWithRetries(`rooms/${id}?since=0`),
    checkApiLevel(),
    keysOf(id).length === 0 && restoreKeys(),
  ]);
  const room = new HttpConnection(view, await Identity.in(view));
  if (room.isHost()) {
    listRoom(id);
  }
  return room;
}

/**
 * @param {Setup | {record: string, hints: boolean}} body
 * @returns {Promise<string>} The id of a new room, whose host this device is.
 */
export async function makeRoom(body) {
  await checkApiLevel();
  const { room: id, host } = await request('rooms', { body: { ...body, language: language() } });
  listRoom(id);
  updateStoredRoom(id, (stored) => (stored.host = host));
  return id;
}

/**
 * The game is left in its lobby.
 * @param {Setup} setup
 * @param {[Colour, string][]} names
 */
export async function createGame(setup, names) {
  const id = await makeRoom(setup);
  const room = await openGame(id);
  try {
    for (const [colour, name] of names) {
      await room.join(colour, name);
    }
  } catch (error) {
    room.close();
    unlistRoom(id);
    throw error;
  }
  return room;
}

/**
 * While the server is out of reach, a room is listed as it was last seen.
 * @param {string} room
 * @returns {Promise<Pick<Listed, 'view' | 'remembered'> | undefined>} Nothing if it has gone.
 */
async function lookAt(room) {
  const { view: last } = storedRoom(room);
  const remembered = last?.seats && last.standings && { view: last, remembered: true };
  const asked = request(`rooms/${room}`)
    .then(async (view) => {
      if (storedRoom(room).me?.roster !== view.roster) {
        await Identity.in(view);
      }
      rememberView(view);
      return { view };
    })
    .catch((error) => {
      if (!isRefusal(error, 'not_found')) {
        return remembered;
      }
      updateStoredRoom(room, (stored) => delete stored.view);
      if (last) {
        void keepInCookie(room, null);
      }
      return undefined;
    });
  const impatient = new Promise((done) => remembered && setTimeout(done, PATIENCE_MS, remembered));
  return Promise.race([asked, impatient]);
}

/**
 * A game that the server no longer has is left out.
 * @param {number} from
 * @param {number} count
 * @returns {Promise<Listed[]>}
 */
export async function listGames(from, count) {
  await Promise.race([restoreKeys(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return lookAtEach(listedRooms().slice(from, from + count));
}

/**
 * Those that were unfinished when last seen, however long ago that was.
 * @param {string[]} known Rooms to leave out.
 */
export function listGamesOverDays(known) {
  const unfinished = listedRooms().filter(({ room }) => {
    const { view } = storedRoom(room);
    return view?.days && view.phase !== 'over' && !known.includes(room);
  });
  return lookAtEach(unfinished);
}

/**
 * @param {{room: string, seen: number}[]} rooms
 * @returns {Promise<Listed[]>}
 */
async function lookAtEach(rooms) {
  const lookups = rooms.map(async ({ room, seen }) => {
    const found = await lookAt(room);
    const { me, signedOut, seats, host } = storedRoom(room);
    if (!found) {
      return [];
    }
    // What version 1 stored has no `me` until the server has been reached.
    const mine = me ? seatsOf(found.view, me.people) : byColour(seats).map(([colour]) => colour);
    const belongs = host || signedOut || me?.people.length || me?.request;
    return belongs || mine.length > 0 ? [{ ...found, mine, me, seen }] : [];
  });
  return (await Promise.all(lookups)).flat();
}

/**
 * @param {{room: string, game: number}} source
 * @returns {Promise<string>}
 */
export const recordOf = ({ room, game }) =>
  request(`rooms/${room}/record?game=${game}`, { asText: true });

/**
 * @param {string} code
 * @returns {Promise<string>} The room's id.
 */
export const findGame = async (code) => (await request(`codes/${code}`)).room;

/** The named rooms as they were last listed, the latest first. */
export const listLeagues = () =>
  listedRooms().flatMap(({ room }) => {
    const name = storedRoom(room).view?.name;
    return name ? [{ room, name }] : [];
  });

/**
 * @param {string} name
 * @returns {Promise<string>} What all its spellings share.
 */
export const nameKey = async (name) =>
  (await requestWithRetries('name-key', { body: { name } })).name_key;

/** @returns {Promise<string[]>} */
export const botLevels = async () => (await requestWithRetries('server')).bots;

/**
 * @param {Setup} setup
 * @returns {Promise<import('../../base/types.js').Estimate>}
 */
export const estimate = (setup) => request('estimate', { body: setup });

/**
 * @param {Setup} setup
 * @returns {Promise<Partial<Record<Colour, number>>>}
 */
export const startChances = async (setup) => (await request('estimate', { body: setup })).chances;

/**
 * @param {string} text
 * @returns {Promise<string[]>} Rows, with 1 for dark.
 */
export const qrCode = async (text) => (await requestWithRetries('qr', { body: { text } })).rows;

/** @param {URL} address */
const isThisComputer = ({ hostname }) =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(hostname);

/** @returns {Promise<string | undefined>} Nothing if the server sends no pushes. */
export const pushKey = async () => (await requestWithRetries('server')).push_key;

/**
 * An address for other devices, and whether it works on this computer alone.
 * @param {string} path
 */
export async function linkTo(path) {
  const about = await requestWithRetries('server?brief=1');
  const home = about.public || isThisComputer(ROOT) ? new URL(`${about.url}/`) : ROOT;
  return { link: new URL(path, home).href, localOnly: isThisComputer(home) };
}

/**
 * @param {Source} source
 * @param {ReviewOptions} [options]
 * @returns {Promise<Replay>}
 */
export const replayOf = (source, options) => fetchAnswer('replay', source, options);

/**
 * @param {Source} source
 * @param {ReviewOptions} [options]
 * @returns {Promise<Review>}
 */
export const reviewOf = (source, options) => fetchAnswer('review', source, options);
