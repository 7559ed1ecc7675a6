// A room's league: the standings, the honours and the past games.

import { goToRoom } from '../../app/addresses.js';
import { onLanguage, tr, trCount } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { showErrorScreen } from '../../ui/errors.js';
import { pageHeader, refill, showScreen } from '../../ui/screen.js';
import { mayHost } from '../lobby/host_actions.js';
import { stayInRoom } from '../lobby/stay.js';
import { PastGames } from './past_games.js';
import { openRoomName } from './room_name.js';
import { honours, standings } from './standings.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { League } from '../../base/league_types.js' */
/** @import { View } from '../../base/types.js' */

/** While reviews are being worked out, or after a failure. */
const ASK_AGAIN_MS = 2000;

/** @param {Room} room */
const ownPeople = (room) => room.me.people.map(({ id }) => id);

class LeagueScreen {
  #room;
  #heading = html('h1');
  #about = html('div', { class: 'league-about' });
  #standings = html('section', { class: 'stack' });
  #honours = html('ul', { class: 'rows honours' });
  #pastGames;
  /** @type {Set<number>} */
  #unfolded;
  element;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#pastGames = new PastGames(room);
    this.#unfolded = new Set(ownPeople(room).slice(0, 1));
    const back = () => goToRoom(room.view.room);
    this.element = html(
      'main',
      { class: 'page league' },
      pageHeader(this.#heading),
      this.#about,
      html(
        'div',
        { class: 'columns' },
        html('div', { class: 'stack' }, this.#standings, this.#honours),
        this.#pastGames.element,
      ),
      html(
        'div',
        { class: 'page-footer' },
        html('span'),
        button(tr('To the table'), back, { class: 'button primary', 'data-action': 'to-table' }),
      ),
    );
  }

  /** @param {League} league */
  show({ name, game_count: count, people, games }) {
    const room = this.#room;
    this.#heading.textContent = name ?? tr('The league');
    const played =
      count > 0
        ? trCount('{count} game so far', '{count} games so far', count)
        : tr('The league begins with your first game.');
    const naming = button(name ? tr('Rename') : tr('Name the room'), () => openRoomName(room), {
      class: 'button link',
      'data-action': 'name-room',
      'data-key': 'name-room',
    });
    refill(this.#about, html('p', { class: 'quiet' }, played), mayHost(room) && naming);
    refill(
      this.#standings,
      html('h2', { class: 'unseen' }, tr('Standings')),
      standings(people, ownPeople(room), this.#unfolded),
    );
    refill(this.#honours, ...honours(people));
    this.#pastGames.show(games);
  }
}

/** @param {View} view Changes whenever the league may have. */
function leagueStateOf({ game, phase, name, seats, roster }) {
  const people = Object.entries(seats).map(([colour, seat]) => [colour, seat.person, seat.name]);
  return JSON.stringify([game, phase === 'over', name, roster, people]);
}

/**
 * Asks for the league again after each change, and while it lacks a review.
 * @param {Room} room
 * @param {League} first
 * @param {(league: League) => void} show
 * @param {AbortSignal} signal
 */
function keepFresh(room, first, show, signal) {
  let state = leagueStateOf(room.view);
  let timer = 0;
  /** @param {number} wait */
  const askIn = (wait) => {
    clearTimeout(timer);
    timer = setTimeout(() => room.league().then(take, () => take(null)), wait);
  };
  /** @param {League | null} league */
  const take = (league) => {
    if (league) {
      show(league);
    }
    if (league?.unreviewed !== 0 && !signal.aborted) {
      askIn(ASK_AGAIN_MS);
    }
  };
  take(first);
  room.subscribe(() => {
    if (state !== leagueStateOf(room.view)) {
      state = leagueStateOf(room.view);
      askIn(0);
    }
  });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/**
 * @param {string} id
 * @param {AbortSignal} signal Ends the screen.
 */
export async function showLeague(id, signal) {
  const room = await stayInRoom(id, signal);
  let league = await room.league();
  signal.throwIfAborted();
  /** @type {LeagueScreen} */
  let screen;
  const open = () => {
    screen = new LeagueScreen(room);
    screen.show(league);
    showScreen(screen.element);
  };
  open();
  onLanguage(open, signal);
  keepFresh(room, league, (latest) => screen.show((league = latest)), signal);
  let couldHost = mayHost(room);
  room.subscribe((message) => {
    if (message.type === 'gone') {
      showErrorScreen(message.error);
    } else if (couldHost !== mayHost(room)) {
      couldHost = !couldHost;
      screen.show(league);
    }
  });
}
