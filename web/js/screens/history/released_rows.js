// The summaries that version 1 kept instead of records. tests/samples has their stored form.

import { load } from '../../app/storage.js';
import { byColour } from '../../base/colours.js';

/** @import { KeptGame } from '../../backend/kept_games.js' */

/** @param {any} row */
function isSound(row) {
  const players = byColour(row?.seats ?? {});
  return (
    players.length > 0 &&
    players.every(([, player]) => typeof player?.name === 'string') &&
    typeof row.room === 'string' &&
    [row.game, row.at].every(Number.isFinite) &&
    (row.winner === null || players.some(([colour]) => colour === row.winner))
  );
}

/**
 * @param {any} row
 * @returns {KeptGame}
 */
function asKept({ room, game, at, gone, seats, winner }) {
  const luck = byColour(seats).flatMap(([colour, { luck }]) =>
    Number.isFinite(luck) ? [[colour, luck]] : [],
  );
  const summary = { seats, winner, counts: true };
  return { room, game, at, gone, summary, luck: Object.fromEntries(luck) };
}

export const releasedRows = () => load('history.1', []).filter(isSound).map(asKept);
