// Finding a room by its code.

import { goToRoom } from '../../app/addresses.js';
import { tr } from '../../app/language.js';
import { findGame } from '../../backend/index.js';
import { isRefusal } from '../../backend/refusal.js';
import { html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton } from '../../ui/forms.js';
import { openSheet } from '../../ui/sheet.js';

const CODE_DIGITS = 8;

export function openCode() {
  const input = html('input', {
    class: 'field digits',
    name: 'code',
    inputmode: 'numeric',
    autocomplete: 'off',
  });
  const problem = html('p', { class: 'problem', role: 'alert' });
  const send = attempt(async () => {
    const code = input.value.replace(/\D/g, '');
    problem.textContent = code.length === CODE_DIGITS ? '' : tr('A code has eight digits.');
    if (problem.textContent) {
      return;
    }
    try {
      goToRoom(await findGame(code));
    } catch (error) {
      if (!isRefusal(error, 'not_found')) {
        throw error;
      }
      problem.textContent = tr('No game has that code. Check the digits.');
    }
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
