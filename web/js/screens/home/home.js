// The first screen: one tap to play, and buttons for everything else.

import { goToHistory, goToSetup } from '../../app/addresses.js';
import { onLanguage, tr, trCount } from '../../app/language.js';
import { backend } from '../../backend/index.js';
import { COLOURS } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { Board } from '../../board/board.js';
import { dieFace, title } from '../../ui/art.js';
import { tile } from '../../ui/buttons.js';
import { attempt, showError } from '../../ui/errors.js';
import { languageChoice } from '../../ui/forms.js';
import { ICONS } from '../../ui/icons.js';
import { refill, showScreen } from '../../ui/screen.js';
import { openRules } from '../rules_sheet.js';
import { openSettings } from '../settings_sheet.js';
import { nameIn, play, quickDraft, seatsOf } from '../setup/draft.js';
import { openFriends } from './friends.js';
import { openCode } from './join_code.js';
import { showGames } from './my_games.js';

/** @import { Draft } from '../setup/draft.js' */

const PICTURE = 'red=0,5,18,44 blue=0,0,3,23 green=0,7,43,44 yellow=0,0,2,44 turn=red';

/** @param {Draft} draft */
function playersInWords(draft) {
  const here = seatsOf(draft, 'here');
  const bots = COLOURS.filter((colour) => draft.seats[colour].startsWith('bot:')).length;
  if (here.length === 1) {
    return trCount('You against {count} bot', 'You against {count} bots', bots);
  }
  const names = here.map((colour) => nameIn(draft, colour));
  return (bots > 0 ? [...names, trCount('{count} bot', '{count} bots', bots)] : names).join(', ');
}

function quickStart() {
  const draft = quickDraft();
  const start = attempt(() => play(draft, seatsOf(draft, 'here')[0]));
  return html(
    'button',
    {
      type: 'button',
      class: 'button primary quick-start',
      'data-action': 'quick-start',
      onclick: start,
    },
    dieFace(6),
    html('span', {}, html('b', {}, tr('Play')), ' ', html('small', {}, playersInWords(draft))),
  );
}

function servedButtons() {
  return html(
    'div',
    { class: 'home-ways' },
    tile(ICONS.friends, tr('Play with friends'), openFriends, 'friends'),
    tile(ICONS.pawn, tr('Set up a game'), goToSetup, 'setup'),
    tile(ICONS.code, tr('Join with a code'), openCode, 'code'),
  );
}

function linkTiles() {
  return [
    tile(ICONS.book, tr('The rules'), attempt(openRules), 'rules'),
    tile(ICONS.cup, tr('History'), goToHistory, 'history'),
    tile(ICONS.sliders, tr('Settings'), openSettings, 'settings'),
  ];
}

/**
 * @param {AbortSignal} signal Ends the screen.
 * @param {HTMLElement} [buttons] To a game, in place of those that need a server.
 */
export function showHome(signal, buttons) {
  const board = new Board();
  board.show({ position: PICTURE, pieces: 4, names: {} });
  const heading = html('header');
  const actions = html('div', { class: 'home-actions' });
  const links = html('div', { class: 'home-links' });
  // Its room is kept from the start, so that no button moves when the games arrive.
  const games = html('div', { class: 'home-games', hidden: backend.countGames() === 0 });
  const draw = () => {
    document.title = tr('Čoveče, ne ljuti se!');
    refill(heading, title(), languageChoice());
    refill(actions, quickStart(), buttons ?? servedButtons(), games);
    refill(links, ...linkTiles());
    if (!games.hidden) {
      showGames(games).catch(showError);
    }
  };
  draw();
  onLanguage(draw, signal);
  showScreen(
    html(
      'main',
      { class: games.hidden ? 'home' : 'home with-games' },
      heading,
      html('div', { class: 'home-board' }, board.element),
      actions,
      links,
    ),
  );
}
