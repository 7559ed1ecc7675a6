// The card at the end of a game: who has won, a kind word for each, and what to do next.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { isForSix } from '../../base/colours.js';
import { fill, html, icon } from '../../base/dom.js';
import { boardColours } from '../../board/plans.js';
import { tile } from '../../ui/buttons.js';
import { seatFace } from '../../ui/faces.js';
import { ICONS } from '../../ui/icons.js';
import { refill } from '../../ui/screen.js';
import { celebrate } from './confetti.js';
import { openFigures } from './figures.js';
import { resultInWords } from './game_text.js';
import { byPlace, podium } from './podium.js';
import { praiseOf } from './praise.js';

/** @import { View } from '../../base/types.js' */
/** @import { GameContext } from './game.js' */
/** @import { Input } from './input.js' */

/**
 * @typedef {object} NextGame What a room's card has in place of a plain rematch.
 * @property {HTMLElement} note
 * @property {HTMLElement[]} buttons
 * @property {HTMLElement} league
 */

const IGNORE_TAPS_MS = 900;

const AGAIN = 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5M10.5 9.5l4 2.5-4 2.5z';
const BACK = 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4';
const BARS = 'M4 20v-8h4v8zM10 20V4h4v16zM16 20V9h4v11z';

/** @param {() => unknown} onclick */
export function rematchButton(onclick) {
  const button = tile(AGAIN, tr('Rematch'), onclick, 'rematch');
  button.classList.add('primary');
  return button;
}

/** @param {View} view */
function praises({ seats, standings }) {
  const rows = byPlace(standings).map(([colour, standing]) => {
    const { picture, words } = praiseOf(standing);
    return html(
      'li',
      { class: colour },
      seatFace(seats[colour], colour),
      html('p', {}, html('b', {}, nameAmong(seats, colour)), ' ', html('span', {}, words)),
      icon(picture),
    );
  });
  // It scrolls where many long names meet a small screen.
  return html('ol', { class: 'praises', tabindex: 0, 'data-key': 'praises' }, ...rows);
}

/**
 * @param {View} view
 * @param {Input} input
 * @param {GameContext} context
 */
function endCard(view, input, { nextGame, checkDice, review, leave }) {
  const next = nextGame?.();
  return html(
    'div',
    { class: `ending ${view.winner ?? ''}` },
    html('h2', { tabindex: -1, 'data-key': 'result' }, resultInWords(view)),
    praises(view),
    next?.note,
    html(
      'div',
      { class: 'ending-buttons' },
      html('div', {}, ...(next?.buttons ?? [rematchButton(() => input.act('rematch'))])),
      tile(ICONS.graph, tr('Review'), () => review(view.game), 'review'),
      tile(BARS, tr('Figures'), () => openFigures(view), 'figures'),
      input.undoable.length > 0 &&
        tile(BACK, tr('Wrong number'), (event) => input.undo(event), 'wrong-number'),
      tile(ICONS.die, tr('Check the dice'), checkDice, 'check-dice'),
      next?.league ?? tile(ICONS.home, tr('Main menu'), leave, 'leave'),
    ),
  );
}

/** @param {HTMLElement} place Of the card of a game that has just ended. */
function present(place) {
  // Its buttons come up where the die was, under a thumb that may still be tapping.
  place.firstElementChild?.classList.add('arriving');
  setTimeout(() => place.firstElementChild?.classList.remove('arriving'), IGNORE_TAPS_MS);
  place.querySelector('h2')?.focus();
}

/**
 * @param {Record<'screen' | 'card' | 'podium', HTMLElement>} places
 * @param {View} view Of a game that is over.
 * @param {{afresh: boolean, input: Input, context: GameContext}} more
 */
export function showEnd(places, view, { afresh, input, context }) {
  const ends = !afresh && !places.screen.classList.contains('over');
  const card = endCard(view, input, context);
  places.screen.classList.add('over');
  // Any news of a room draws the card again, which must not cut its arrival or the podium's short.
  card.classList.toggle('arriving', places.card.querySelector('.arriving') !== null);
  refill(places.card, card);
  const faces = Object.values(view.seats).map((seat) => seat?.face);
  const ending = `${view.game} ${view.position} ${faces}`;
  if (!places.podium.hasChildNodes() || places.podium.dataset.ending !== ending) {
    places.podium.dataset.ending = ending;
    places.podium.classList.toggle('rising', ends);
    fill(places.podium, podium(view));
  }
  if (ends) {
    present(places.card);
  }
  if (ends && view.winner) {
    celebrate(places.screen, boardColours(isForSix(view.rules)), view.winners);
  }
}
