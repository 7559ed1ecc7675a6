// What there is to say on opening a record: over its game, or at the top of its review.

import { tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { reasonInWords, verdict } from '../game/dice_verdict.js';

/** @import { Check } from '../../base/check_types.js' */
/** @import { Replay } from '../../base/review_types.js' */

/**
 * @param {Check} check
 * @param {Replay['seats']} seats
 */
function changeNote(check, seats) {
  const heading = tr('This record has been changed');
  return check.result === 'mismatch' && verdict('broken', heading, reasonInWords(check, seats));
}

function newDiceNote() {
  const why = tr('Its record does not have the secret behind the old ones.');
  return verdict('open', tr('This game goes on with new dice'), why);
}

/**
 * The notes lie over the game until they are closed, or the player leaves.
 * @param {Check} check
 * @param {Replay['seats']} seats
 */
export function showGameNotes(check, seats) {
  const notes = [changeNote(check, seats), check.new_dice && newDiceNote()].filter(Boolean);
  if (notes.length > 0) {
    const close = () => box.remove();
    const ok = button(tr('Close'), close, { 'data-action': 'close-notes' });
    const box = html('div', { class: 'record-notes over-game', role: 'alert' }, ...notes, ok);
    document.body.append(box);
    addEventListener('popstate', close, { once: true });
  }
}

/**
 * @param {Check} check
 * @param {Replay} replay
 * @param {string} refusal Why the game could not go on here, if that was tried.
 */
export function reviewNotes(check, { seats, phase }, refusal) {
  const name = check.unknown_bot;
  const obstacle = name
    ? tr('There is no bot “{name}” here, so this game can only be watched.', { name })
    : phase !== 'over' && refusal;
  return [
    changeNote(check, seats),
    obstacle && verdict('open', tr('This game cannot go on here'), obstacle),
  ].filter(Boolean);
}
