// This device's games and rooms, to go on with.

import { goToLeague, goToRoom } from '../../app/addresses.js';
import { tr } from '../../app/language.js';
import { nameAmong, winInWords } from '../../app/names.js';
import { backend } from '../../backend/index.js';
import { listGamesOverDays, listLeagues, showBadge, waitsForUs } from '../../backend/rooms.js';
import { byColour } from '../../base/colours.js';
import { button, html } from '../../base/dom.js';
import { iconButton, tile } from '../../ui/buttons.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { attempt } from '../../ui/errors.js';
import { gameButton, playersOf, removedRow, timeInWords } from '../../ui/game_row.js';
import { ICONS } from '../../ui/icons.js';
import { refill } from '../../ui/screen.js';
import { openSheet } from '../../ui/sheet.js';
import { sideName } from '../teams.js';

/** @import { Listed } from '../../backend/index.js' */

const PAGE = 8;

/** @param {Listed} game */
function isOurTurn({ view, mine }) {
  return (
    view.phase !== 'lobby' &&
    view.phase !== 'over' &&
    view.turn !== null &&
    mine.includes(view.turn)
  );
}

/** @param {Listed} game */
function stateInWords(game) {
  const { phase, seats, turn } = game.view;
  if (waitsForUs(game) && phase !== 'over' && !isOurTurn(game)) {
    return tr('Waiting for you');
  }
  if (phase === 'lobby') {
    return tr('Waiting to start');
  }
  if (phase === 'over' || turn === null) {
    return winInWords(seats, game.view);
  }
  return isOurTurn(game) && game.mine.length === 1
    ? tr('Your turn')
    : tr('Turn: {name}', { name: nameAmong(seats, turn) });
}

/** @param {Listed} game Empty unless it is under way, with one side ahead. */
function leaderInWords({ view }) {
  const { phase, standings, partners } = view;
  const leaders = byColour(standings).filter(([, { place }]) => place === 1);
  const isClear = leaders.length === (partners ? 2 : 1) && phase !== 'lobby' && phase !== 'over';
  return isClear ? tr('{name} leads', { name: sideName(view, leaders[0][0]) }) : '';
}

/**
 * @param {Listed} game
 * @param {HTMLElement} [tool] Without one, it is the short row of the first screen.
 */
function gameRow(game, tool) {
  const { view, seen } = game;
  const [players, time, leader] = [playersOf(view.seats), timeInWords(seen), leaderInWords(game)];
  // Several games over days may be listed, and their players tell them apart.
  const brief = view.days ? (view.name ?? players) : `${time} · ${leader || players}`;
  const details = tool
    ? [view.name ?? '', players, leader ? `${time} · ${leader}` : time]
    : [brief];
  const attributes = {
    class: `saved-game ${isOurTurn(game) || waitsForUs(game) ? 'ours' : ''}`,
    'data-action': 'continue',
    onclick: () => goToRoom(view.room),
  };
  const label = !tool && view.phase !== 'over' && html('span', { class: 'button' }, tr('Continue'));
  const open = gameButton(view, [stateInWords(game), ...details], attributes, label);
  return html('li', { class: 'row' }, open, tool);
}

/**
 * @param {Listed} game
 * @param {() => unknown} changed
 */
function removableRow(game, changed) {
  /** @param {boolean} hidden */
  const setHidden = (hidden) =>
    attempt(async () => {
      await backend.hideGame(game.view.room, hidden);
      const [before, after] = hidden ? [kept, removed] : [removed, kept];
      before.replaceWith(after);
      ignoreSecondTap();
      after.querySelector('button')?.focus();
      changed();
    });
  const kept = gameRow(
    game,
    iconButton(ICONS.cross, tr('Remove from the list'), setHidden(true), 'remove'),
  );
  const removed = removedRow(setHidden(false));
  return kept;
}

/** @param {() => unknown} changed */
async function openAllGames(changed) {
  const list = html('ul', { class: 'rows saved-games' });
  const shown = new Set();
  let asked = 0;
  // From the top each time, since games may have been removed or played meanwhile.
  const addPage = async () => {
    asked += PAGE;
    const games = (await backend.listGames(0, asked)).filter(({ view }) => !shown.has(view.room));
    games.forEach(({ view }) => shown.add(view.room));
    list.append(...games.map((game) => removableRow(game, changed)));
    more.hidden = asked >= backend.countGames();
  };
  const more = button(tr('Older games'), attempt(addPage));
  await addPage();
  openSheet(tr('My games'), list, more);
}

const leagueTiles = () =>
  listLeagues().map(({ room, name }) => tile(ICONS.cup, name, () => goToLeague(room), 'league'));

/** @param {HTMLElement} place On the home screen. */
export async function showGames(place) {
  const games = await backend.listGames(0, PAGE);
  const older = await listGamesOverDays(games.map(({ view }) => view.room));
  const waiting = [...games, ...older].filter(waitsForUs);
  const offered = waiting.at(0) ?? games.find(({ view }) => view.phase !== 'over') ?? games.at(0);
  const rows = offered && [offered, ...waiting.slice(1)].map((game) => gameRow(game));
  showBadge();
  const openAll = attempt(() => openAllGames(() => showGames(place)));
  const all = button(tr('My games'), openAll, {
    class: 'button link',
    'data-action': 'games',
    'data-key': 'games',
  });
  refill(
    place,
    rows && html('ul', { class: 'rows saved-games' }, ...rows),
    html('div', { class: 'home-leagues' }, ...leagueTiles(), offered && all),
  );
}
