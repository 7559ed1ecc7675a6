// "Check the dice": what the proof found, in plain words, and what each seat rolled.

import { HAS_SERVER } from '../../app/environment.js';
import { tr, trCount } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { storedRoom } from '../../backend/room_storage.js';
import { byColour } from '../../base/colours.js';
import { html, icon } from '../../base/dom.js';
import { tile } from '../../ui/buttons.js';
import { attempt } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { openSheet } from '../../ui/sheet.js';
import { checkDice, ourPart } from './dice_proof.js';
import { downloadRecord, recordName } from './menu.js';
import { seatDice } from './roll_counts.js';

/** @import { OpenGame } from '../../backend/index.js' */
/** @import { Child } from '../../base/dom.js' */
/** @import { Standing, View } from '../../base/types.js' */
/** @import { Finding } from './dice_proof.js' */

const MARKS = { sound: 'M5 13l5 5L19 7', broken: 'M12 5v9M12 19h.01', open: ICONS.die };

/**
 * @param {keyof MARKS} mood
 * @param {string} heading
 * @param {string[]} sentences
 */
function verdict(mood, heading, ...sentences) {
  return html(
    'div',
    { class: `dice-verdict ${mood}` },
    html('h3', {}, icon(MARKS[mood]), heading),
    ...sentences.map((sentence) => html('p', {}, sentence)),
  );
}

/**
 * @param {Finding} finding
 * @param {View} view
 */
function faultInWords(finding, { seats }) {
  if (finding.kind === 'die') {
    const { roll, shown, due } = finding;
    const values = { roll, shown, due, name: nameAmong(seats, finding.colour) };
    return tr('Roll {roll} ({name}) shows {shown}, but it should have been {due}.', values);
  }
  if (finding.kind === 'secret') {
    return tr('The secret behind these dice is not the one that was sealed before the game.');
  }
  return finding.kind === 'opening'
    ? tr('A roll for who starts is not what it should have been.')
    : tr('Some rolls are missing from the record.');
}

/**
 * @param {number} rolls
 * @param {ReturnType<typeof ourPart>} part
 */
function matchVerdict(rolls, part) {
  const matched = trCount(
    'This device worked out {count} roll again, and it matches.',
    'This device worked out {count} rolls again, and they all match.',
    rolls,
  );
  const sealed = tr('The dice were sealed before the game, like a letter in an envelope.');
  if (part === 'salted') {
    const mixed = tr(
      'Then this device shuffled them, so nobody could prepare the numbers beforehand.',
    );
    return verdict('sound', tr('Nobody changed the dice'), `${sealed} ${mixed}`, matched);
  }
  if (part === 'unsalted') {
    const watched = tr('This device saw the seal, but did not help to shuffle the dice.');
    const story = HAS_SERVER ? `${sealed} ${watched}` : sealed;
    return verdict('sound', tr('Nobody changed the dice'), story, matched);
  }
  const doubt =
    part === 'late'
      ? tr(
          'But it was not here when the dice were sealed, before the game. A device that was here from the start can check that too.',
        )
      : tr(
          'But its own shuffle was left out, so it cannot promise that nobody prepared the numbers. That can happen when a game starts very quickly.',
        );
  return verdict('open', tr('The rolls match the record'), matched, doubt);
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

/**
 * @param {OpenGame} room
 * @param {View} view
 * @returns {Promise<Child[]>}
 */
async function proofOf(room, view) {
  if (view.dice === 'manual') {
    const why = tr('The rolls were typed in, so only those at the table know what it showed.');
    return [verdict('open', tr('You played with a real die'), why)];
  }
  if (!crypto.subtle) {
    const why = tr(
      'A browser can only do that at an https address. Download the record, and run this command on a computer that has covece.',
    );
    return [
      verdict('open', tr('The dice cannot be checked here'), why),
      ...checkElsewhere(room, view),
    ];
  }
  const record = await room.record(view.game);
  const seen = storedRoom(view.room).dice[view.game];
  const finding = await checkDice(record, view, seen);
  if (finding.kind === 'true') {
    return [matchVerdict(finding.rolls, ourPart(record, seen))];
  }
  if (finding.kind === 'unverifiable') {
    const why = tr('The record does not have the secret behind them.');
    return [verdict('open', tr('The dice cannot be checked here'), why)];
  }
  return [
    verdict('broken', tr('The dice do not match'), faultInWords(finding, view)),
    ...checkElsewhere(room, view),
  ];
}

/** @param {Standing} standing */
function longestWait({ longest_without_six: rolls, longest_wait_chance: chance = 1 }) {
  const wait = trCount(
    'Longest wait for a six: {count} roll.',
    'Longest wait for a six: {count} rolls.',
    rolls,
  );
  return rolls > 0 && `${wait} ${oddsInWords(chance)}`;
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

/** @param {OpenGame} room Its game is over. */
export async function openDiceCheck(room) {
  // A rematch can begin while the sheet is open.
  const { view } = room;
  const proof = await proofOf(room, view);
  const seats = byColour(view.standings).map(([colour, standing]) =>
    seatDice(view.seats, colour, standing, longestWait(standing)),
  );
  openSheet(tr('Check the dice'), ...proof, ...seats);
}
