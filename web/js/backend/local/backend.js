// Games that are made, kept and reviewed at this device. ../index.js describes the calls.

import { range } from '../../base/range.js';
import { isRefusal, Moved, Refusal } from '../refusal.js';
import { randomHex, storedRoom, updateStoredRoom } from '../room_storage.js';
import { LocalConnection } from './connection.js';
import { copiesOf, follows } from './copies.js';
import { keepSave, readSaves } from './saves.js';
import { notSavedHere, openSave, peopleIn, recordIn, viewOf } from './views.js';
import * as wasm from './wasm_calls.js';

/** @import { Source } from '../../base/review_types.js' */
/** @import { Backend, Setup } from '../index.js' */
/** @import { Save } from './saves.js' */

const ID_DIGITS = 12;

/** The first screen asks for this before it can wait for an answer. */
let listedCount = 0;

/** The latest first. */
export async function listedSaves() {
  const saves = (await readSaves()).filter(({ hidden }) => !hidden);
  listedCount = saves.length;
  return saves;
}

/** Every game of every save, also of those that were taken off the list. */
export async function savedRecords() {
  return (await readSaves()).flatMap((save) => {
    const last = save.earlier.length + 1;
    return range(1, last).map((game) => {
      const record = recordIn(save, game);
      return { room: save.room, game, record, seen: save.seen, isLatest: game === last };
    });
  });
}

/** @param {string} room */
async function saveOf(room) {
  const [save] = await readSaves(room);
  if (!save) {
    throw notSavedHere();
  }
  return save;
}

/** @param {string} record As the module writes it. */
const allowsHints = (record) => !record.includes('\nhints: off\n');

/**
 * @param {wasm.Outcome} outcome
 * @param {Partial<Pick<Setup, 'hints' | 'head_start'>>} setup
 */
async function saveAsNew({ game }, { hints = allowsHints(game.record), head_start = false }) {
  const room = randomHex().slice(0, ID_DIGITS);
  /** @type {Save} */
  const save = { room, rev: 1, seen: Date.now(), hints, head_start, ...game, earlier: [] };
  await keepSave(save);
  listedCount++;
  // Without this, a browser that is short of space may clear the games away.
  navigator.storage?.persist?.().catch(() => undefined);
  return save;
}

/**
 * A game that is known here goes on in its own save, which has its hints and what was seen sealed.
 * @param {File} file
 */
async function importGame(file) {
  const outcome = await wasm.open({ record: await file.arrayBuffer(), file: file.name });
  const { record } = outcome.game;
  const isOver = outcome.view.phase === 'over';
  // A record that was changed must not take a save's place.
  const isChanged = (await wasm.check(file)).result === 'mismatch';
  const copies = isChanged ? [] : await copiesOf(outcome);
  for (const { save, game, record: stored } of copies) {
    const isLatest = game > save.earlier.length;
    const isOld = follows(stored, record);
    if (isLatest && save.movedTo) {
      return isOver ? null : save.room;
    }
    if (isOld && isOver) {
      return null;
    }
    if (isLatest && (isOld || follows(record, stored))) {
      const news = isOld ? {} : { record, seen: Date.now() };
      await keepSave({ ...save, ...news, rev: save.rev + 1, hidden: false });
      await listedSaves();
      return save.room;
    }
  }
  if (copies.length === 0) {
    return isOver ? null : (await saveAsNew(outcome, {})).room;
  }
  // Each copy went its own way, so both are kept.
  const [{ save, game }] = copies;
  const { room } = await saveAsNew(outcome, save);
  updateStoredRoom(room, (stored) => (stored.dice[1] = storedRoom(save.room).dice[game]));
  return room;
}

/** @param {Save} save */
async function listingOf(save) {
  try {
    const view = viewOf(save, await openSave(save));
    return [{ view, mine: peopleIn(view), seen: save.seen }];
  } catch (error) {
    if (isRefusal(error, 'not_found')) {
      return [];
    }
    throw error;
  }
}

/** @param {Source} source */
async function recordOf(source) {
  return 'bytes' in source
    ? source.bytes.arrayBuffer()
    : recordIn(await saveOf(source.room), source.game);
}

/** @param {{room: string, game: number}} source */
async function isRunningWithoutHints({ room, game }) {
  const save = await saveOf(room);
  return !save.hints && game > save.earlier.length && (await openSave(save)).view.phase !== 'over';
}

/** @type {Backend} */
export const localBackend = {
  recordOf,
  checkRecord: wasm.check,
  botLevels: wasm.levels,
  estimate: wasm.estimate,
  startChances: wasm.startChances,
  countGames: () => listedCount,

  async createGame(setup, names) {
    const outcome = await wasm.start(setup, names);
    return new LocalConnection(await saveAsNew(outcome, setup), outcome);
  },

  async openGame(id) {
    const save = await saveOf(id);
    if (save.movedTo) {
      throw new Moved(save.movedTo);
    }
    return new LocalConnection(save, await openSave(save));
  },

  importGame,

  async listGames(from, count) {
    const saves = (await listedSaves()).slice(from, from + count);
    return (await Promise.all(saves.map(listingOf))).flat();
  },

  async hideGame(id, hidden) {
    const save = await saveOf(id);
    await keepSave({ ...save, rev: save.rev + 1, hidden });
    await listedSaves();
  },

  replayOf: async (source, options) => wasm.replay(await recordOf(source), options),

  async reviewOf(source, options) {
    if ('room' in source && (await isRunningWithoutHints(source))) {
      throw new Refusal('not_yours');
    }
    return wasm.review(await recordOf(source), options);
  },
};
