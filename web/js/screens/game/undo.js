// Undo: asks the game what would go, and the player too if that is more than a round.

import { tr, trCount } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { settings } from '../../app/settings.js';
import { button, html } from '../../base/dom.js';
import { openSheet } from '../../ui/sheet.js';

/** @import { Connection, UndoPlan, View } from '../../base/types.js' */
/** @import { Input } from './input.js' */

/**
 * @param {UndoPlan} plan
 * @param {View} view
 */
export function laterRollsInWords({ later_rolls, choosers }, { seats }) {
  const names = choosers.map((chooser) => nameAmong(seats, chooser)).join(', ');
  const rolls = trCount(
    '{count} later roll is taken back.',
    '{count} later rolls are taken back.',
    later_rolls,
  );
  return [later_rolls > 0 && rolls, names && tr('Whose choices go too: {names}.', { names })]
    .filter(Boolean)
    .join(' ');
}

/**
 * @param {UndoPlan} plan
 * @param {View} view
 */
export function planInWords(plan, view) {
  const { roll, colour, die } = plan;
  const name = nameAmong(view.seats, colour);
  const back = tr('Back to roll {roll}: {name} plays the {die} again.', { roll, name, die });
  return `${back} ${laterRollsInWords(plan, view)}`;
}

/**
 * @param {string} whatGoes
 * @returns {Promise<boolean>}
 */
function confirmUndo(whatGoes) {
  const sheet = openSheet(
    tr('Go back that far?'),
    html('p', {}, whatGoes),
    html(
      'div',
      { class: 'pair' },
      button(tr('No, play on'), () => sheet.close()),
      button(tr('Yes, go back'), () => sheet.close('yes'), {
        class: 'button primary',
        'data-action': 'confirm-undo',
      }),
    ),
  );
  return new Promise((answer) =>
    sheet.addEventListener('close', () => answer(sheet.returnValue === 'yes')),
  );
}

/**
 * @param {Connection} connection
 * @param {Input} input
 * @param {View} view
 */
export async function takeBack(connection, input, view) {
  const usual = settings.playForced ? 'choice' : 'move';
  const kind = view.dice === 'manual' ? 'number' : usual;
  let plan = await connection.planUndo(kind);
  while (plan.far) {
    const shown = plan;
    if (!(await confirmUndo(planInWords(shown, view)))) {
      return;
    }
    // The game may have gone on behind the question.
    plan = await connection.planUndo(kind);
    if (plan.roll === shown.roll && plan.choosers.length === shown.choosers.length) {
      break;
    }
  }
  // The same action would now agree to what someone else has asked for.
  if (input.latest?.proposal) {
    return;
  }
  const fields = { choice: plan.kind === 'choice', wrong_number: plan.kind === 'number' };
  const seat = connection.seats().find((colour) => colour === plan.colour);
  await input.act('undo', { ...fields, rev: plan.rev }, seat);
}
