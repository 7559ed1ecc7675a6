// "Play with friends": the short way to open a room.

import { tr } from '../../app/language.js';
import { html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton } from '../../ui/forms.js';
import { ownName } from '../../ui/name_field.js';
import { openSheet } from '../../ui/sheet.js';
import { lastDraft, play } from '../setup/draft.js';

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
