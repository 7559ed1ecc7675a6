// "Check the dice": the verdict, and what each seat rolled.

import { HAS_MODULE, isLocalId } from '../../app/environment.js';
import { tr, trCount } from '../../app/language.js';
import { backend, isRoom } from '../../backend/index.js';
import { storedRoom } from '../../backend/room_storage.js';
import { byColour } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { tile } from '../../ui/buttons.js';
import { attempt } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { openSheet } from '../../ui/sheet.js';
import { verdictOn } from './dice_verdict.js';
import { downloadRecord, recordName } from './menu.js';
import { seatDice } from './roll_counts.js';

/** @import { OpenGame } from '../../backend/index.js' */
/** @import { Witness } from '../../base/check_types.js' */
/** @import { Child } from '../../base/dom.js' */
/** @import { Replay, Source } from '../../base/review_types.js' */
/** @import { Standing, View } from '../../base/types.js' */

/**
 * @param {{room: string, game: number}} source
 * @returns {Witness}
 */
function sealSeen({ room, game }) {
  const seen = storedRoom(room).dice[game];
  return seen ? { ...seen, salts: seen.salts.join(',') } : {};
}

/**
 * @param {OpenGame} room
 * @param {View} view
 */
function checkElsewhere(room, view) {
  const download = attempt(() => downloadRecord(room, view));
  const seal = storedRoom(view.room).dice[view.game];
  return [
    tile(ICONS.download, tr('Download the record'), download, 'record'),
    html('code', { class: 'dice-command' }, `covece verify ${recordName(view)}`),
    seal &&
      !seal.late &&
      html(
        'p',
        { class: 'quiet' },
        tr('The record should have this line, which is the seal from before the game:'),
        html('code', { class: 'dice-command' }, `commit: ${seal.commit}`),
      ),
  ];
}

/** @param {Standing} standing */
function longestWait({ longest_without_six: rolls, longest_wait_chance: chance }) {
  const wait = trCount(
    'Longest wait for a six: {count} roll.',
    'Longest wait for a six: {count} rolls.',
    rolls,
  );
  // The odds are only known at the end.
  return rolls > 0 && (chance === undefined ? wait : `${wait} ${oddsInWords(chance)}`);
}

/** @param {number} chance Of a wait at least as long, among as many rolls. */
function oddsInWords(chance) {
  if (chance >= 0.95) {
    return tr('With fair dice, that happens in almost every game.');
  }
  if (chance >= 0.25) {
    return tr('With fair dice, that happens in {games} of 10 games.', {
      games: Math.round(10 * chance),
    });
  }
  return chance < 1e-9
    ? tr('A fair die almost never does that.')
    : tr('With fair dice, that happens in 1 game of {games}.', {
        games: Math.round(1 / chance).toLocaleString(document.documentElement.lang),
      });
}

/**
 * @param {Pick<Replay, 'seats' | 'standings'>} game
 * @param {Child[]} findings
 */
function showCheck({ seats, standings }, ...findings) {
  const counts = byColour(standings).map(([colour, standing]) =>
    seatDice(seats, colour, standing, longestWait(standing)),
  );
  openSheet(tr('Check the dice'), ...findings, ...counts);
}

/**
 * @param {OpenGame} room
 * @param {View} view Of a game that is over.
 */
export async function openDiceCheck(room, view) {
  const record = new Blob([await room.record(view.game)]);
  const check = await backend.checkRecord(record, {
    ...sealSeen(view),
    opening: view.opening.map(({ die }) => die).join(''),
    rolls: view.rolls,
  });
  const isInDoubt = check.result === 'mismatch' || (check.result === 'match' && !HAS_MODULE);
  showCheck(
    view,
    verdictOn(check, view.seats, isRoom(room)),
    ...(isInDoubt ? checkElsewhere(room, view) : []),
  );
}

/**
 * The same from a review.
 * @param {Source} source
 * @param {Replay} replay
 */
export async function openRecordCheck(source, replay) {
  const record = 'bytes' in source ? source.bytes : new Blob([await backend.recordOf(source)]);
  const check = await backend.checkRecord(record, 'room' in source ? sealSeen(source) : {});
  showCheck(replay, verdictOn(check, replay.seats, 'room' in source && !isLocalId(source.room)));
}
