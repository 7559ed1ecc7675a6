// What a check of the dice found, in plain words.

import { HAS_MODULE } from '../../app/environment.js';
import { N_, tr, trCount } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { html, icon } from '../../base/dom.js';
import { ICONS } from '../../ui/icons.js';

/** @import { Check } from '../../base/check_types.js' */
/** @import { Replay } from '../../base/review_types.js' */

const MARKS = { sound: 'M5 13l5 5L19 7', broken: 'M12 5v9M12 19h.01', open: ICONS.die };

const REASONS = {
  typed: N_('The rolls were typed in, so only those at the table know what it showed.'),
  no_secret: N_('The record does not have the secret behind them.'),
  no_commit: N_('The record does not have their seal.'),
  commit: N_('The secret behind these dice is not the one that was sealed before the game.'),
  opening: N_('A roll for who starts is not what it should have been.'),
  missing_rolls: N_('Some rolls are missing from the record.'),
};

/** What a match leaves open, by what this device knows of the seal. @type {Record<string, string>} */
const DOUBTS = {
  unseen: N_(
    'But it was not here when the dice were sealed, before the game. A device that was here from the start can check that too.',
  ),
  dropped: N_(
    'But its own shuffle was left out, so it cannot promise that nobody prepared the numbers. That can happen when a game starts very quickly.',
  ),
  from_device: N_(
    'But this game began on one device, which knew the secret behind the dice. Whoever had that device could have looked ahead.',
  ),
};

/**
 * @param {keyof MARKS} mood
 * @param {string} heading
 * @param {string[]} sentences
 */
export function verdict(mood, heading, ...sentences) {
  return html(
    'div',
    { class: `dice-verdict ${mood}` },
    html('h2', { class: 'verdict-heading' }, icon(MARKS[mood]), heading),
    ...sentences.map((sentence) => html('p', {}, sentence)),
  );
}

/**
 * Why the dice do not match, or cannot be checked.
 * @param {Check} check
 * @param {Replay['seats']} seats
 */
export function reasonInWords({ reason, wrong, went_on }, seats) {
  if (wrong) {
    return tr('Roll {roll} ({name}) shows {shown}, but it should have been {due}.', {
      roll: wrong.roll,
      name: nameAmong(seats, wrong.colour),
      shown: wrong.die,
      due: wrong.expected,
    });
  }
  return went_on
    ? tr('This game went on with new dice, from a record without the secret behind the old ones.')
    : tr(REASONS[/** @type {keyof REASONS} */ (reason)]);
}

/**
 * @param {Check['seal']} seal
 * @param {boolean} inRoom
 */
function sealInWords(seal, inRoom) {
  const sealed = tr('The dice were sealed before the game, like a letter in an envelope.');
  const ourPart =
    seal === 'salted'
      ? tr('Then this device shuffled them, so nobody could prepare the numbers beforehand.')
      : tr('This device saw the seal, but did not help to shuffle the dice.');
  return inRoom ? `${sealed} ${ourPart}` : sealed;
}

/**
 * @param {Check} check
 * @param {boolean} inRoom
 */
function matchVerdict({ rolls, seal }, inRoom) {
  const heading = tr('The rolls match the record');
  if (!HAS_MODULE) {
    const caveat = tr(
      'The server checked them, because this page cannot. To check them yourself, use the command covece verify.',
    );
    return verdict('open', heading, caveat, ...(seal === 'from_device' ? [tr(DOUBTS[seal])] : []));
  }
  const matched = trCount(
    'This device worked out {count} roll again, and it matches.',
    'This device worked out {count} rolls again, and they all match.',
    rolls,
  );
  return seal in DOUBTS
    ? verdict('open', heading, matched, tr(DOUBTS[seal]))
    : verdict('sound', tr('Nobody changed the dice'), sealInWords(seal, inRoom), matched);
}

/**
 * @param {Check} check
 * @param {Replay['seats']} seats
 * @param {boolean} inRoom
 */
export function verdictOn(check, seats, inRoom) {
  if (check.result === 'match') {
    return matchVerdict(check, inRoom);
  }
  const reason = reasonInWords(check, seats);
  if (check.result === 'mismatch') {
    return verdict('broken', tr('The dice do not match'), reason);
  }
  return check.reason === 'typed' && !check.went_on
    ? verdict('open', tr('You played with a real die'), reason)
    : verdict('open', tr('The dice cannot be checked here'), reason);
}
