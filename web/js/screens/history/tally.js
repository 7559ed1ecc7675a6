// The history, game by game and name by name.

import { byColour } from '../../base/colours.js';

/** @import { KeptGame, Summary } from '../../backend/kept_games.js' */
/** @import { Colour } from '../../base/types.js' */
/** @import { Merge, Person } from './edits.js' */

/** @typedef {KeptGame & {summary: Summary}} PastGame */

/**
 * @typedef {object} Contestant Whom a seat's result goes to. Two seats of one game are never one.
 * @property {'human' | 'bot'} kind
 * @property {string} name
 * @property {string | null} [character]
 * @property {string} key
 * @property {Colour} colour
 * @property {boolean} byColour A bot, or someone with a namesake in the game.
 */

/**
 * @typedef {object} Tally
 * @property {Contestant} who As in the latest game.
 * @property {{past: PastGame, luck?: number}[]} games The latest first.
 * @property {number} wins
 */

/** @param {PastGame} past All that it goes by, first what its copies share. */
export const idsOf = ({ room, game, summary }) =>
  summary.identity ? [summary.identity, `${room}.${game}`] : [`${room}.${game}`];

/**
 * Of several copies of one game, the latest counts.
 * @param {Iterable<KeptGame>} kept
 * @returns {PastGame[]} The latest first.
 */
export function pastGames(kept) {
  const finished = /** @type {PastGame[]} */ ([...kept].filter(({ summary }) => summary?.counts));
  finished.sort((a, b) => b.at - a.at || b.game - a.game);
  const seen = new Set();
  return finished.filter((past) => !seen.has(idsOf(past)[0]) && seen.add(idsOf(past)[0]));
}

/**
 * @param {Summary['seats']} seats
 * @param {Merge[]} merges
 * @returns {Contestant[]}
 */
function contestantsIn(seats, merges) {
  const all = byColour(seats).map(([colour, { kind, name, character, name_key: key }]) => {
    /** @type {Person} */
    let person = { name: name ?? '', key: key ?? name ?? '' };
    for (const { from, into } of kind === 'human' ? merges : []) {
      person = person.key === from.key ? into : person;
    }
    return { ...person, kind, character, colour };
  });
  return all.map((one) => {
    const namesakes = all.filter(({ kind, key }) => kind === one.kind && key === one.key);
    return { ...one, byColour: one.kind === 'bot' || namesakes.length > 1 };
  });
}

/**
 * @param {PastGame[]} games The latest first.
 * @param {Merge[]} merges
 * @returns {Tally[]} By wins, then people before bots.
 */
export function tally(games, merges) {
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  for (const past of games) {
    for (const who of contestantsIn(past.summary.seats, merges)) {
      const id = `${who.kind}#${who.key}#${who.byColour && who.colour}`;
      const entry = tallies.get(id) ?? { who, games: [], wins: 0 };
      tallies.set(id, entry);
      entry.games.push({ past, luck: past.luck?.[who.colour] });
      const { winner, winners = [winner] } = past.summary;
      entry.wins += Number(winners.includes(who.colour));
    }
  }
  const isBot = (/** @type {Tally} */ { who }) => Number(who.kind === 'bot');
  return [...tallies.values()].sort((a, b) => b.wins - a.wins || isBot(a) - isBot(b));
}
