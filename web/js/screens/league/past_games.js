// A league's past games, a page at a time. Each leads to its review.

import { goToRoom } from '../../app/addresses.js';
import { tr } from '../../app/language.js';
import { winInWords } from '../../app/names.js';
import { button, html, icon } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { playersOf, timeInWords } from '../../ui/game_row.js';
import { ICONS } from '../../ui/icons.js';
import { refill } from '../../ui/screen.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { LeagueGame } from '../../base/league_types.js' */

/**
 * @param {string} room
 * @param {LeagueGame} game
 */
function gameRow(room, { game, finished_at: finishedAt, seats, winner, winners }) {
  const result = winInWords(seats, { winner, winners });
  const open = html(
    'button',
    {
      type: 'button',
      class: 'saved-game',
      'data-action': 'review',
      'data-key': `game-${game}`,
      onclick: () => goToRoom(room, `league/review=${game}`),
    },
    ...winners.map((colour) => pawnIcon(colour)),
    html(
      'span',
      { class: 'row-words' },
      html('b', {}, result),
      ' ',
      html('small', {}, playersOf(seats)),
      ' ',
      html('small', {}, timeInWords(finishedAt)),
    ),
    icon(ICONS.graph),
    html('span', { class: 'unseen' }, tr('Review')),
  );
  return html('li', { class: 'row' }, open);
}

export class PastGames {
  #room;
  /** The latest first, with no gaps. @type {LeagueGame[]} */
  #games = [];
  #list = html('ul', { class: 'rows saved-games league-games' });
  #older = button(
    tr('Older games'),
    attempt(() => this.#addOlder()),
    { 'data-action': 'older' },
  );
  element = html(
    'section',
    { class: 'stack' },
    html('h2', {}, tr('Past games')),
    this.#list,
    this.#older,
  );

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
  }

  /** @param {LeagueGame[]} latest The first page. Older ones that are on show stay. */
  show(latest) {
    const oldest = latest.at(-1)?.game ?? 0;
    this.#draw([...latest, ...this.#games.filter(({ game }) => game < oldest)]);
  }

  async #addOlder() {
    const { games } = await this.#room.league(this.#games.at(-1)?.game);
    this.#draw([...this.#games, ...games]);
    this.#older.hidden ||= games.length === 0;
    this.#list.querySelectorAll('button')[this.#games.length - games.length]?.focus();
  }

  /** @param {LeagueGame[]} games */
  #draw(games) {
    this.#games = games;
    this.element.hidden = games.length === 0;
    this.#older.hidden = games.at(-1)?.game === 1;
    refill(this.#list, ...games.map((game) => gameRow(this.#room.view.room, game)));
  }
}
