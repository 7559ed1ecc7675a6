// Finding a room by its code.

import { goToRoom } from '../../app/addresses.js';
import { tr } from '../../app/language.js';
import { isRefusal } from '../../backend/refusal.js';
import { findGame } from '../../backend/rooms.js';
import { html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton } from '../../ui/forms.js';
import { openSheet } from '../../ui/sheet.js';

export const CODE_DIGITS = 8;

/**
 * @param {string} code
 * @returns {Promise<string>} What is wrong with it, if anything.
 */
export async function goToCode(code) {
  if (code.length !== CODE_DIGITS) {
    return tr('A code has eight digits.');
  }
  try {
    goToRoom(await findGame(code));
    return '';
  } catch (error) {
    if (!isRefusal(error, 'not_found')) {
      throw error;
    }
    return tr('No game has that code. Check the digits.');
  }
}

export function openCode() {
  const input = html('input', {
    class: 'field digits',
    name: 'code',
    inputmode: 'numeric',
    autocomplete: 'off',
  });
  const problem = html('p', { class: 'problem', role: 'alert' });
  const send = attempt(async () => {
    problem.textContent = '';
    problem.textContent = await goToCode(input.value.replace(/\D/g, ''));
  });
  const field = html(
    'label',
    { class: 'labelled' },
    tr('Type the eight digits from the invitation.'),
    input,
  );
  openSheet(
    tr('Join with a code'),
    form('stack', send, field, problem, submitButton(tr('Find the game'), 'find')),
  );
  input.focus();
}
