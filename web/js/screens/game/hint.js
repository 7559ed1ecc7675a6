// A hint: the moves ranked on a card, with a reason for the best, and the same ranks on the board.

import { N_, tr } from '../../app/language.js';
import { html, icon } from '../../base/dom.js';
import { hand } from '../../board/marks.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { hasOpenSheet } from '../../ui/open_sheets.js';
import { percent } from '../../ui/percent.js';
import { choiceInWords } from './game_text.js';
import { choicesOf } from './prompt_text.js';

/** @import { Connection, Hint, View } from '../../base/types.js' */
/** @import { GameParts } from './playback.js' */

const CROSS = 'M6 6l12 12M18 6L6 18';

/** @type {Record<string, string>} */
export const REASONS = {
  only: N_('It is your only move.'),
  equal: N_('The two best moves are about equally good.'),
  captures: N_("It sends an opponent's piece back to its base."),
  captures_further: N_('It captures the piece that has come further.'),
  home: N_('It brings a piece home, where it is safe.'),
  escapes: N_(
    'It runs from danger: {faces} of the 6 numbers could capture this piece where it stands.',
  ),
  enters: N_('It brings a new piece into the game.'),
  avoids: N_('It stays out of reach. The next best risks a capture by {faces} of the 6 numbers.'),
  frees_start: N_('It frees START for your next piece.'),
  makes_room: N_('It makes room in home for your other pieces.'),
  threatens: N_('It gives chase: from there it could capture with {faces} of the 6 numbers.'),
  keeps_watch: N_(
    'It leaves another piece waiting, which could capture with {faces} of the 6 numbers.',
  ),
  leads: N_('It takes your leading piece nearer home.'),
  judgement: N_('There is no simple reason: it just looks best a few rolls ahead.'),
};

/** @param {number} rank From 0. */
export const badge = (rank) =>
  html('span', {
    class: rank === 0 ? 'rank best' : 'rank',
    'aria-hidden': 'true',
    'data-rank': rank + 1,
  });

/**
 * @param {Hint} hint
 * @param {View} view
 */
function inWords({ moves, reason, for_place: forPlace, exact }, view) {
  const ranked = moves.flatMap(({ move, chance }) =>
    choicesOf(view)
      .filter((choice) => choice.move === move)
      .map((choice) => ({
        move,
        chance: percent(chance, 1),
        words: choiceInWords(choice, view.die ?? 0),
      })),
  );
  const heading = forPlace ? tr('Your chance to finish next:') : tr('Your chance to win:');
  return {
    ranked,
    why: tr(REASONS[reason.kind], { faces: reason.faces }),
    heading: exact ? tr('Your exact chance to win, with perfect play:') : heading,
  };
}

/**
 * @param {ReturnType<typeof inWords>} hint
 * @param {() => void} close
 */
function cardOf({ ranked, why, heading }, close) {
  const rows = ranked.map(({ chance, words }, rank) =>
    html('li', {}, badge(rank), html('b', {}, chance), html('span', { class: 'hint-move' }, words)),
  );
  return html(
    'section',
    { class: 'hint', 'aria-label': tr('Hint'), tabindex: 0 },
    html(
      'button',
      { type: 'button', class: 'icon-button', 'aria-label': tr('Close'), onclick: close },
      icon(CROSS),
    ),
    html('p', { class: 'hint-reason' }, why),
    html('p', { class: 'hint-heading' }, heading),
    html('ol', {}, ...rows),
  );
}

/**
 * Shows the card until its X or Esc closes it, or `signal` ends it.
 * @param {ReturnType<typeof inWords>} hint
 * @param {HTMLElement} log Which it covers.
 * @param {AbortSignal} signal
 * @param {() => void} returnFocus
 */
function showCard(hint, log, signal, returnFocus) {
  const life = new AbortController();
  const close = () => {
    life.abort();
    ignoreSecondTap();
    returnFocus();
  };
  const onKey = (/** @type {KeyboardEvent} */ { key }) =>
    key === 'Escape' && !hasOpenSheet() && close();
  const card = cardOf(hint, close);
  log.after(card);
  log.parentElement?.classList.add('hinting');
  addEventListener('keydown', onKey, { signal: life.signal, capture: true });
  signal.addEventListener('abort', () => life.abort());
  life.signal.addEventListener('abort', () => {
    log.parentElement?.classList.remove('hinting');
    card.remove();
  });
}

/**
 * @param {GameParts} parts
 * @param {Connection} connection
 * @param {View} view Its moves are on offer. The hint goes when they do.
 */
export async function showHint({ board, log, announcer }, connection, view) {
  const { moveButtons, offerEnds } = board;
  const answer = await connection.hint();
  if (offerEnds.aborted || answer.rev !== view.rev || document.querySelector('.hint')) {
    return;
  }
  const hint = inWords(answer, view);
  const buttons = hint.ranked.map(({ move }) =>
    moveButtons.find(({ dataset }) => dataset.move === move),
  );
  board.marks.clear();
  showCard(hint, log.element, offerEnds, () => buttons[0]?.focus());
  buttons.forEach((button, rank) => button?.replaceChildren(badge(rank)));
  buttons[0]?.append(hand());
  buttons[0]?.focus();
  const ranking = hint.ranked.map(({ chance, words }) => `${words}: ${chance}.`);
  announcer.say(`${tr('Hint')}: ${hint.ranked[0].words}. ${hint.why}`);
  announcer.say([hint.heading, ...ranking].join(' '));
}
