// The family's history: who has won, whom the dice have favoured, and every finished game.

import { goHome, goToOpenRecord, goToReview } from '../../app/addresses.js';
import { dateLocale, tr, trCount } from '../../app/language.js';
import { nameAmong, seatName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { button, fill, html, icon } from '../../base/dom.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { iconButton } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import { pageHeader, refill, showScreen } from '../../ui/screen.js';
import { addMissedGames, addMissingLuck } from './backfill.js';
import { GAMES_CHARTED, luckRows } from './luck_chart.js';
import { keptResults } from './results.js';
import { tally } from './tally.js';

/** @import { Result } from './results.js' */

const PAGE = 10;

/** @param {Result[]} results */
function winRows(results) {
  const players = tally(results);
  const most = Math.max(1, players[0].wins);
  const rows = players.map(({ player, colour, games, wins }) => {
    const bar = html('span', { class: 'win-bar' });
    bar.style.width = `${(100 * wins) / most}%`;
    const played = trCount('in {count} game', 'in {count} games', games.length);
    const words = html(
      'span',
      { class: 'tally-words' },
      html('b', {}, seatName(player)),
      ' ',
      html('small', {}, html('b', {}, trCount('{count} win', '{count} wins', wins)), ` ${played}`),
    );
    return html('li', { class: colour }, pawnIcon(colour), html('div', {}, words, bar));
  });
  return html('ol', { class: 'rows history-wins' }, ...rows);
}

/** @param {Result} result */
function gameRow({ room, game, at, seats, winner, gone }) {
  const day = new Date(at).toLocaleString(dateLocale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const outcome = winner
    ? tr('{name} wins!', { name: nameAmong(seats, winner) })
    : tr('Ended early');
  const names = byColour(seats).map(([, { kind, name }]) => (kind === 'bot' ? tr('Bot') : name));
  const open = html(
    'button',
    {
      type: 'button',
      class: 'saved-game',
      disabled: gone,
      'data-action': 'past-game',
      'data-key': `${room}.${game}`,
      onclick: () => goToReview(room, game),
    },
    winner ? pawnIcon(winner) : dieFace(1),
    html(
      'span',
      { class: 'row-words' },
      html('b', {}, outcome),
      ' ',
      html('small', {}, names.join(', ')),
      ' ',
      html('small', {}, gone ? `${day} · ${tr('no longer kept')}` : day),
    ),
    !gone && icon('M9 5l7 7-7 7'),
  );
  return html('li', { class: `row ${winner ?? ''}` }, open);
}

function emptyState() {
  return html(
    'div',
    { class: 'history-empty lone' },
    dieFace(6),
    html('h2', {}, tr('Your first game is still to come')),
    html('p', {}, tr('Finish a game, and you will see here who wins most and who has the luck.')),
    button(tr("Let's play"), goHome, { class: 'button primary' }),
  );
}

/**
 * @param {string} heading
 * @param {import('../../base/dom.js').Child[]} content
 */
const card = (heading, ...content) =>
  html('section', { class: 'card' }, html('h2', {}, heading), ...content);

/** @param {AbortSignal} signal Ends the screen. */
export async function showHistory(signal) {
  const body = html('div', { class: 'columns' });
  const progress = html('p', { class: 'quiet history-progress', role: 'status' });
  let listed = PAGE;
  const listMore = () => {
    listed += PAGE;
    draw();
  };
  const draw = () => {
    const results = keptResults();
    if (results.length === 0) {
      refill(body, emptyState());
      return;
    }
    refill(
      body,
      html(
        'div',
        { class: 'stack' },
        card(tr('Wins'), winRows(results)),
        card(tr('Luck over time'), ...luckRows(results), progress),
      ),
      card(
        tr('Past games'),
        html('p', { class: 'quiet' }, tr('Choose one to see its review and replay it.')),
        html('ul', { class: 'rows' }, ...results.slice(0, listed).map(gameRow)),
        results.length > listed && button(tr('Older games'), listMore, { 'data-key': 'older' }),
      ),
    );
  };
  draw();
  showScreen(
    html(
      'main',
      { class: 'page history' },
      pageHeader(
        html('h1', {}, tr('History')),
        iconButton(ICONS.folder, tr('Open a record'), goToOpenRecord, 'open'),
      ),
      body,
    ),
  );
  try {
    await addMissedGames(signal, draw);
    fill(progress, tr('Working out the luck…'));
    await addMissingLuck(GAMES_CHARTED, signal, draw);
    fill(progress);
  } catch {
    fill(progress, tr('Some games could not be looked at now. They will be next time.'));
  }
}
