// The few things that people in a room can say to each other.

import { N_, tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { openSheet } from '../../ui/sheet.js';

/** @import { Connection, Reaction } from '../../base/types.js' */

/** @type {Record<Reaction, string>} */
export const REACTIONS = {
  calm: N_("Don't be angry!"),
  bravo: N_('Well played!'),
  oops: N_('Oh no!'),
  lucky: N_('What luck!'),
  thanks: N_('Thank you!'),
  nudge: N_('We are waiting for you!'),
};

/**
 * @param {Connection} connection
 * @param {(() => unknown) | undefined} standIn Offered when the seat to play is not here.
 */
export function openReactions(connection, standIn) {
  /** @param {() => unknown} act */
  const closing = (act) => () => {
    sheet.close();
    act();
  };
  const buttons = Object.entries(REACTIONS).map(([reaction, english]) =>
    button(
      tr(english),
      closing(() => connection.react?.(/** @type {Reaction} */ (reaction))),
      { 'data-reaction': reaction },
    ),
  );
  const sheet = openSheet(
    tr('Say something'),
    html('div', { class: 'reactions' }, ...buttons),
    standIn && button(tr('Let a bot stand in'), closing(standIn)),
  );
}
