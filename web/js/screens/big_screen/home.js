// A big screen's first screen: a new room, the last one, a game at this screen, or a room's code.

import { goToRoom, goToSetup } from '../../app/addresses.js';
import { HAS_SERVER } from '../../app/environment.js';
import { onLanguage, tr } from '../../app/language.js';
import { load } from '../../app/storage.js';
import { USUAL_COLOURS } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { title } from '../../ui/art.js';
import { iconButton, tile } from '../../ui/buttons.js';
import { attempt } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { showScreen } from '../../ui/screen.js';
import { openSettings } from '../settings_sheet.js';
import { lastDraft, playSetup } from '../setup/draft.js';
import { canFillScreen, fillScreen } from './big_screen.js';
import { keypad } from './keypad.js';
import { bigScreenTile } from './offer.js';

const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

/** Every seat is free. Those that nobody takes are dropped at the start. */
function openRoom() {
  const seats = Object.fromEntries(USUAL_COLOURS.map((colour) => [colour, 'human']));
  return playSetup({ ...lastDraft().terms, handicap: '', seats }, []);
}

/** @param {HTMLElement} heading */
export function bigHeader(heading) {
  return html(
    'header',
    {},
    heading,
    canFillScreen() && iconButton(CORNERS, tr('Full screen'), fillScreen, 'full-screen'),
    iconButton(ICONS.sliders, tr('Settings'), openSettings, 'settings'),
  );
}

function waysToPlay() {
  const last = load('lastOnBigScreen', '');
  const ways = html(
    'div',
    { class: 'big-ways' },
    HAS_SERVER && tile(ICONS.phone, tr('Play with phones'), attempt(openRoom), 'new-room'),
    tile(ICONS.die, tr('Play with the remote'), goToSetup, 'setup'),
    last && tile(ICONS.pawn, tr('Back to the last game'), () => goToRoom(last), 'last-game'),
    bigScreenTile(),
  );
  ways.children[0].classList.add('primary');
  return ways;
}

/** @param {AbortSignal} signal Ends the screen. */
export function showBigHome(signal) {
  let drawing = new AbortController();
  const draw = () => {
    drawing.abort();
    drawing = new AbortController();
    const byCode =
      HAS_SERVER &&
      html(
        'div',
        { class: 'card' },
        html('h2', {}, tr('Show a room by its code')),
        ...keypad(drawing.signal),
      );
    showScreen(
      html('main', { class: 'big-page big-home' }, bigHeader(title()), waysToPlay(), byCode),
    );
  };
  draw();
  onLanguage(draw, signal);
  signal.addEventListener('abort', () => drawing.abort());
}
