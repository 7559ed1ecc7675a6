// "Show on a big screen": how to get a game onto the television, or to make this screen the big one.

import { isBigScreen } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { isRoom } from '../../backend/index.js';
import { linkTo } from '../../backend/rooms.js';
import { button, html } from '../../base/dom.js';
import { tile } from '../../ui/buttons.js';
import { attempt } from '../../ui/errors.js';
import { openSheet } from '../../ui/sheet.js';
import { localOnlyNote, spokenCode } from '../lobby/invitation.js';
import { switchBigScreen } from './big_screen.js';

/** @import { OpenGame } from '../../backend/index.js' */

const TELEVISION = 'M3 5h18v12H3zM8 21h8M12 17v4';

/** @param {string} link As a person would type it. */
export const shortAddress = (link) => link.replace(/^https?:\/\/|\/$/g, '');

/** @param {string} [code] Of the room to show. */
async function openDirections(code) {
  const { link, localOnly } = await linkTo('tv');
  openSheet(
    tr('Show on a big screen'),
    localOnly && localOnlyNote(),
    html(
      'div',
      { class: 'directions' },
      html('p', {}, tr('In the television’s browser, open:')),
      html('b', { class: 'spoken-code' }, shortAddress(link)),
      code && html('p', {}, tr('Then type the code:')),
      code && spokenCode(code),
    ),
    button(tr('This is the big screen'), () => switchBigScreen(true), {
      class: 'button large',
      'data-action': 'this-screen',
    }),
  );
}

/** @param {OpenGame} [game] None before there is a room. */
export function bigScreenTile(game) {
  if (isBigScreen()) {
    return tile(TELEVISION, tr('Leave the big screen'), () => switchBigScreen(false), 'big-screen');
  }
  // No other device can show a game that is played at this one.
  const offer = () =>
    game && !isRoom(game) ? switchBigScreen(true) : openDirections(game?.view.code);
  return tile(TELEVISION, tr('Show on a big screen'), attempt(offer), 'big-screen');
}
