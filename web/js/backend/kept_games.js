// The record of each game that ended with a seat at this device, wherever it was played. The history
// is derived from these, and a review falls back on them once its room has gone.

import { answerTo, database } from './database.js';

/** @import { Replay } from '../base/review_types.js' */
/** @import { Colour, Connection, View } from '../base/types.js' */

/**
 * @typedef {Pick<Replay, 'seats' | 'winner'> & Partial<Pick<Replay, 'identity' | 'practice'
 *   | 'position' | 'rules' | 'winners'>> & {counts: boolean}} Summary
 *   `counts` if it was played, and is over.
 */

/**
 * @typedef {object} KeptGame With neither record nor summary, its end was taken back.
 * @property {string} room
 * @property {number} game
 * @property {number} at When it ended, or was last seen: milliseconds since 1970.
 * @property {string} [record]
 * @property {Colour[]} [mine] The seats that this device held at the end.
 * @property {number} [rev] Its room's, for as long as the end might still be taken back.
 * @property {boolean} [gone] It has no record, and none can be had.
 * @property {Summary} [summary] Worked out from the record, or all that is known without one.
 * @property {Partial<Record<Colour, number>>} [luck] The winning chance that the dice gave or took.
 */

// Apart from the saves, whose database an older page must still be able to open.
const transact = database('covece.history', { games: {} });

/** What could not be stored lasts until the page closes. @type {Map<string, KeptGame>} */
const unsaved = new Map();

/** @param {{room: string, game: number}} source */
export const keyOf = ({ room, game }) => `${room}.${game}`;

/**
 * @param {any} kept
 * @returns {kept is KeptGame}
 */
const isSound = (kept) =>
  typeof kept?.room === 'string' &&
  [kept.game, kept.at].every(Number.isFinite) &&
  typeof (kept.record ?? '') === 'string';

/**
 * @param {string} [only] A key.
 * @returns {Promise<Map<string, KeptGame>>} By key.
 */
export async function keptGames(only) {
  const stored = await transact('readonly', ({ games }) => answerTo(games.getAll(only))).catch(
    () => [],
  );
  const all = [...stored.filter(isSound), ...unsaved.values()];
  return new Map(all.map((kept) => [keyOf(kept), kept]));
}

/** @param {{room: string, game: number}} source */
export const keptGame = async (source) => (await keptGames(keyOf(source))).get(keyOf(source));

/** @param {KeptGame[]} changed */
export async function keepGames(changed) {
  changed.forEach((kept) => unsaved.set(keyOf(kept), kept));
  try {
    await transact('readwrite', async ({ games }) => {
      changed.forEach((kept) => games.put(kept, keyOf(kept)));
    });
    changed.forEach((kept) => unsaved.delete(keyOf(kept)));
  } catch {
    // The saves give the warning, since they share the storage.
  }
}

/**
 * @param {Connection} connection
 * @param {View} view
 */
async function follow(connection, { room, game, rev, phase }) {
  const mine = connection.seats();
  const kept = await keptGame({ room, game });
  if (phase === 'over') {
    const record = await connection.record(game);
    const same = record === kept?.record;
    const known = same ? kept : { room, game, at: Date.now(), record };
    await keepGames([{ mine, ...known, rev }]);
  } else if (kept?.record || kept?.summary) {
    await keepGames([{ room, game, at: kept.at }]);
  }
}

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * Keeps a game that has ended, and lets go of one whose end was taken back. Whatever fails here, the
 * history makes up for.
 * @param {Connection} connection
 * @param {View} view
 */
export function noteView(connection, view) {
  if ((view.phase === 'over' || view.reset) && connection.seats().length > 0) {
    latest = latest.then(() => follow(connection, view)).catch(() => undefined);
  }
}

/**
 * The seats that this device held at a game's end, which may be only just on its way to storage.
 * @param {{room: string, game: number}} source
 */
export async function seatsHeldIn(source) {
  await latest;
  const mine = (await keptGame(source))?.mine;
  return Array.isArray(mine) ? mine : [];
}
