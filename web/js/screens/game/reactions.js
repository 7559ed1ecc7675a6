// The few things that people in a room can say to each other.

import { N_, tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton } from '../../ui/forms.js';
import { ownName } from '../../ui/name_field.js';
import { openSheet } from '../../ui/sheet.js';
import { reactionPicture } from './reaction_art.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Reaction } from '../../base/types.js' */

/** @type {Record<Reaction, string>} */
export const REACTIONS = {
  calm: N_("Don't be angry!"),
  bravo: N_('Well played!'),
  oops: N_('Oh no!'),
  lucky: N_('What luck!'),
  thanks: N_('Thank you!'),
  nudge: N_('We are waiting for you!'),
};

/** @param {Room} room */
function openChoice(room) {
  /** @param {Reaction} reaction */
  const send = (reaction) => {
    sheet.close();
    room.react(reaction);
  };
  const buttons = /** @type {Reaction[]} */ (Object.keys(REACTIONS)).map((reaction) => {
    const choice = button(tr(REACTIONS[reaction]), () => send(reaction), {
      'data-reaction': reaction,
    });
    choice.prepend(reactionPicture(reaction));
    return choice;
  });
  const sheet = openSheet(tr('Say something'), html('div', { class: 'reactions' }, ...buttons));
}

/**
 * A spectator first gives a name, so that the others know who speaks.
 * @param {Room} room
 */
export function openReactions(room) {
  if (room.me.people.length > 0) {
    openChoice(room);
    return;
  }
  const name = ownName();
  const enter = attempt(async () => {
    await room.enter(name.take());
    sheet.close();
    openChoice(room);
  });
  const sheet = openSheet(
    tr('Say something'),
    form('stack', enter, name.field, submitButton(tr('Done'), 'enter')),
  );
}
