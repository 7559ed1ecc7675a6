// Giving a room its name.

import { tr } from '../../app/language.js';
import { html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton } from '../../ui/forms.js';
import { nameInput } from '../../ui/name_field.js';
import { openSheet } from '../../ui/sheet.js';

/** @import { Room } from '../../backend/index.js' */

/** @param {Room} room */
export function openRoomName(room) {
  const input = nameInput(room.view.name ?? '', { placeholder: tr('Family Sunday') });
  const send = attempt(async () => {
    await room.act({ action: 'name', rev: room.view.rev, name: input.value.trim() });
    sheet.close();
  });
  const meaning = tr(
    'A room with a name is kept longer, and waits on the first screen of everyone who has played in it.',
  );
  const sheet = openSheet(
    tr('Name the room'),
    html('p', { class: 'quiet' }, meaning),
    form(
      'stack',
      send,
      html('label', { class: 'labelled' }, html('b', {}, tr('Name of the room')), input),
      submitButton(tr('Done'), 'save-name'),
    ),
  );
  input.focus();
}
