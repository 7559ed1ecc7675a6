// The short ways into a room with others: opening one, and finding one by its code.

import { goToRoom } from '../../app/addresses.js';
import { tr } from '../../app/language.js';
import { findGame } from '../../backend/index.js';
import { isRefusal } from '../../backend/refusal.js';
import { html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton } from '../../ui/forms.js';
import { ownName } from '../../ui/name_field.js';
import { openSheet } from '../../ui/sheet.js';
import { lastDraft, play } from '../setup/draft.js';

const CODE_DIGITS = 8;

export function openFriends() {
  const name = ownName();
  const seats = { red: 'here', blue: 'link', green: 'link', yellow: 'link' };
  const send = attempt(() => play({ ...lastDraft(), seats, names: { red: name.take() } }));
  openSheet(
    tr('Play with friends'),
    html(
      'p',
      { class: 'quiet' },
      tr('You get a link to send. Everyone plays on their own phone, with no account.'),
    ),
    form('stack', send, name.field, submitButton(tr('Invite the others'), 'invite')),
  );
  name.input.focus();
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
