// The first screen: one tap to play, and buttons for everything else.

import { goToHistory, goToOpenRecord, goToSetup } from '../../app/addresses.js';
import { HAS_SERVER } from '../../app/environment.js';
import { onLanguage, tr, trCount } from '../../app/language.js';
import { backend, restoreRooms } from '../../backend/index.js';
import { loadLater } from '../../backend/later_files.js';
import { html } from '../../base/dom.js';
import { Board } from '../../board/board.js';
import { dieFace, title } from '../../ui/art.js';
import { tile } from '../../ui/buttons.js';
import { languageChoice } from '../../ui/choice.js';
import { attempt, showError } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { refill, showScreen } from '../../ui/screen.js';
import { withLater } from '../load_later.js';
import { nameIn, play, quickDraft, seatsOf } from '../setup/draft.js';
import { deviceTiles } from './this_device.js';

/** @import { Draft } from '../setup/draft.js' */

const PICTURE = 'red=0,5,18,44 blue=0,0,3,23 green=0,7,43,44 yellow=0,0,2,44 turn=red';

/** More would not fit the button. */
const MOST_NAMES = 3;

/** @param {Draft} draft */
function playersInWords(draft) {
  const here = seatsOf(draft, 'here');
  const bots = Object.values(draft.seats).filter((who) => who.startsWith('bot:')).length;
  if (here.length === 1 && !draft.teams) {
    return trCount('You against {count} bot', 'You against {count} bots', bots);
  }
  const names =
    here.length > MOST_NAMES
      ? [trCount('{count} player', '{count} players', here.length)]
      : here.map((colour) => nameIn(draft, colour));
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

function wayTiles() {
  const setup = tile(ICONS.pawn, tr('Set up a game'), goToSetup, 'setup');
  if (!HAS_SERVER) {
    return [setup, tile(ICONS.folder, tr('Open a record'), goToOpenRecord, 'open-record')];
  }
  const friends = withLater(({ openFriends }) => openFriends());
  const code = withLater(({ openCode }) => openCode());
  return [
    tile(ICONS.friends, tr('Play with friends'), friends, 'friends'),
    setup,
    tile(ICONS.code, tr('Join with a code'), code, 'code'),
  ];
}

function linkTiles() {
  const rules = withLater(({ openRules }) => openRules());
  const more = withLater(({ openMore }) => openMore());
  return [
    tile(ICONS.book, tr('The rules'), rules, 'rules'),
    tile(ICONS.cup, tr('History'), goToHistory, 'history'),
    tile(ICONS.sliders, tr('More'), more, 'settings'),
  ];
}

/** @param {AbortSignal} signal Ends the screen. */
export function showHome(signal) {
  const board = new Board();
  board.show({ position: PICTURE, rules: '', pieces: 4, names: {} });
  const heading = html('header');
  const actions = html('div', { class: 'home-actions' });
  const ways = html('div', { class: 'home-ways' });
  const links = html('div', { class: 'home-links' });
  // Its room is kept from the start, so that no button moves when the games arrive.
  const games = html('div', { class: 'home-games', hidden: backend.countGames() === 0 });
  const drawWays = () => refill(ways, ...wayTiles(), ...moreTiles());
  const moreTiles = deviceTiles(drawWays, signal);
  const draw = () => {
    document.title = tr('Čoveče, ne ljuti se!');
    refill(heading, title(), languageChoice());
    drawWays();
    refill(actions, quickStart(), ways, games);
    refill(links, ...linkTiles());
    if (!games.hidden) {
      loadLater()
        .then(({ showGames }) => showGames(games))
        .catch(showError);
    }
  };
  draw();
  onLanguage(draw, signal);
  const screen = html(
    'main',
    { class: games.hidden ? 'home' : 'home with-games' },
    heading,
    html('div', { class: 'home-board' }, board.element),
    actions,
    links,
  );
  showScreen(screen);
  void restoreRooms().then(() => {
    if (games.hidden && backend.countGames() > 0 && !signal.aborted) {
      games.hidden = false;
      screen.classList.add('with-games');
      draw();
    }
  });
}
