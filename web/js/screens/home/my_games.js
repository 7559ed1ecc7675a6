// This device's games, to go on with.

import { goToRoom } from '../../app/addresses.js';
import { dateLocale, tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { backend } from '../../backend/index.js';
import { byColour } from '../../base/colours.js';
import { button, html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { iconButton } from '../../ui/buttons.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { attempt } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { refill } from '../../ui/screen.js';
import { openSheet } from '../../ui/sheet.js';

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
  const { phase, seats, turn, winner } = game.view;
  if (phase === 'lobby') {
    return tr('Waiting to start');
  }
  if (phase === 'over' || turn === null) {
    return winner ? tr('{name} wins!', { name: nameAmong(seats, winner) }) : tr('Ended early');
  }
  return isOurTurn(game) && game.mine.length === 1
    ? tr('Your turn')
    : tr('Turn: {name}', { name: nameAmong(seats, turn) });
}

/**
 * @param {Listed} game
 * @param {HTMLElement} [tool]
 */
function gameRow(game, tool) {
  const { view, mine, seen } = game;
  const names = byColour(view.seats).flatMap(([, { kind, name }]) =>
    kind === 'bot' ? tr('Bot') : (name ?? []),
  );
  const day = new Date(seen).toLocaleDateString(dateLocale(), { day: 'numeric', month: 'short' });
  const words = [
    html('b', {}, stateInWords(game)),
    ' ',
    html('small', {}, `${day} · ${names.join(', ')}`),
  ];
  const attributes = {
    type: 'button',
    class: `saved-game ${isOurTurn(game) ? 'ours' : ''}`,
    'data-action': 'continue',
  };
  const open = html(
    'button',
    { ...attributes, onclick: () => goToRoom(view.room) },
    pawnIcon(mine[0] ?? byColour(view.seats)[0][0]),
    html('span', { class: 'row-words' }, ...words),
    !tool && view.phase !== 'over' && html('span', { class: 'button' }, tr('Continue')),
  );
  return html('li', { class: 'row' }, open, tool);
}

/**
 * A game that is removed leaves a row behind, to put it back with: it may have no other way in.
 * @param {Listed} game
 * @param {(step: number) => unknown} changed By how many games the list has grown.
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
      changed(hidden ? -1 : 1);
    });
  const kept = gameRow(
    game,
    iconButton(ICONS.cross, tr('Remove from the list'), setHidden(true), 'remove'),
  );
  const removed = html(
    'li',
    { class: 'row vacant' },
    html('span', { class: 'row-words quiet' }, tr('Removed')),
    button(tr('Put it back'), setHidden(false), { 'data-action': 'put-back' }),
  );
  return kept;
}

/** @param {() => unknown} changed */
async function openAllGames(changed) {
  const list = html('ul', { class: 'rows saved-games' });
  let listed = 0;
  /** @param {number} step */
  const recount = (step) => {
    listed += step;
    changed();
  };
  const addPage = async () => {
    const games = await backend.listGames(listed, PAGE);
    list.append(...games.map((game) => removableRow(game, recount)));
    listed += PAGE;
    more.hidden = listed >= backend.countGames();
  };
  const more = button(tr('Older games'), attempt(addPage));
  await addPage();
  openSheet(tr('My games'), list, more);
}

/** @param {HTMLElement} place On the home screen. */
export async function showGames(place) {
  const games = await backend.listGames(0, PAGE);
  const offered = games.find(({ view }) => view.phase !== 'over') ?? games.at(0);
  const openAll = attempt(() => openAllGames(() => showGames(place)));
  const all = button(tr('My games'), openAll, {
    class: 'button link',
    'data-action': 'games',
    'data-key': 'games',
  });
  refill(
    place,
    offered && html('ul', { class: 'rows saved-games' }, gameRow(offered)),
    offered && all,
  );
}
