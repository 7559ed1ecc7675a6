// The family's history: who has won, whom the dice have favoured, and every finished game.

import { goHome, goToOpenRecord, goToReview } from '../../app/addresses.js';
import { isLocalId } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { winInWords } from '../../app/names.js';
import { keyOf } from '../../backend/kept_games.js';
import { button, fill, html } from '../../base/dom.js';
import { dieFace } from '../../ui/art.js';
import { iconButton } from '../../ui/buttons.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { gameButton, playersOf, removedRow, timeInWords } from '../../ui/game_row.js';
import { ICONS } from '../../ui/icons.js';
import { pageHeader, refill, showScreen } from '../../ui/screen.js';
import { Collection } from './collection.js';
import { merges, removedIds, setRemoved } from './edits.js';
import { GAMES_CHARTED, luckRows } from './luck_chart.js';
import { openMerges } from './merge_sheet.js';
import { idsOf, pastGames, tally } from './tally.js';
import { winRows } from './wins.js';

/** @import { PastGame, Tally } from './tally.js' */

const PAGE = 10;

/** @param {PastGame} past */
function openButton(past) {
  const { room, game, at, record, gone, summary } = past;
  const isKept = Boolean(record) || !(gone || isLocalId(room));
  const { seats, practice } = summary;
  const lines = [
    winInWords(seats, summary),
    playersOf(seats),
    timeInWords(at),
    practice ? tr('practice, not counted') : '',
    isKept ? '' : tr('no longer kept'),
  ];
  return gameButton(summary, lines, {
    disabled: !isKept,
    'data-action': 'past-game',
    'data-key': keyOf(past),
    onclick: () => goToReview(room, game),
  });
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

class HistoryScreen {
  body = html('div', { class: 'columns' });
  #progress = html('p', { class: 'quiet history-progress', role: 'status' });
  #listed = PAGE;
  /** What is removed on this visit can still be put back. */
  #removedBefore = new Set(removedIds());
  #collection;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#collection = new Collection(signal, () => this.#draw());
  }

  /** A step that fails leaves the others to be done. */
  async workOut() {
    let failed = false;
    const fail = () => (failed = true);
    await this.#collection.load().catch(fail);
    await this.#collection.askRooms().catch(fail);
    fill(this.#progress, tr('Working out the luck…'));
    await this.#collection.workOutLuck(this.#counted().slice(0, GAMES_CHARTED)).catch(fail);
    const excuse = tr('Some games could not be looked at now. They will be next time.');
    fill(this.#progress, failed && excuse);
  }

  /** @param {Set<string>} removed */
  #gamesWithout(removed) {
    const all = pastGames(this.#collection.games.values());
    return all.filter((past) => !idsOf(past).some((id) => removed.has(id)));
  }

  #counted() {
    return this.#gamesWithout(new Set(removedIds())).filter(({ summary }) => !summary.practice);
  }

  #draw() {
    const games = this.#gamesWithout(this.#removedBefore);
    if (games.length === 0) {
      refill(this.body, emptyState());
      return;
    }
    const counted = this.#counted();
    const totals =
      counted.length > 0 &&
      html(
        'div',
        { class: 'stack' },
        this.#winsCard(tally(counted, merges())),
        card(tr('Luck over time'), ...luckRows(counted, merges()), this.#progress),
      );
    refill(this.body, totals, this.#gamesCard(games));
  }

  /** @param {Tally[]} tallies */
  #winsCard(tallies) {
    const named = tallies.flatMap(({ who: { kind, key, name } }) =>
      kind === 'human' ? { key, name } : [],
    );
    const people = [...new Map(named.map((person) => [person.key, person])).values()];
    const merge = button(tr('Merge names'), () => openMerges(people, () => this.#draw()), {
      class: 'button link',
      'data-action': 'merge-names',
      'data-key': 'merge-names',
    });
    return card(tr('Wins'), winRows(tallies), (people.length > 1 || merges().length > 0) && merge);
  }

  /** @param {PastGame[]} games */
  #gamesCard(games) {
    const listMore = () => {
      this.#listed += PAGE;
      this.#draw();
    };
    const rows = games.slice(0, this.#listed).map((past) => this.#row(past));
    return card(
      tr('Past games'),
      html('p', { class: 'quiet' }, tr('Choose one to see its review and replay it.')),
      html('ul', { class: 'rows' }, ...rows),
      games.length > this.#listed && button(tr('Older games'), listMore, { 'data-key': 'older' }),
    );
  }

  /** @param {PastGame} past */
  #row(past) {
    const key = `remove-${keyOf(past)}`;
    const isRemoved = removedIds().some((id) => idsOf(past).includes(id));
    const toggle = () => {
      setRemoved(idsOf(past), !isRemoved);
      ignoreSecondTap();
      this.#draw();
    };
    if (isRemoved) {
      return removedRow(toggle, key);
    }
    const remove = iconButton(ICONS.cross, tr('Remove from the history'), toggle, key);
    return html('li', { class: `row ${past.summary.winner ?? ''}` }, openButton(past), remove);
  }
}

/** @param {AbortSignal} signal Ends the screen. */
export async function showHistory(signal) {
  const screen = new HistoryScreen(signal);
  const open = iconButton(ICONS.folder, tr('Open a record'), goToOpenRecord, 'open');
  const header = pageHeader(html('h1', {}, tr('History')), open);
  showScreen(html('main', { class: 'page history' }, header, screen.body));
  await screen.workOut();
}
