// What the players have changed in the history: games that are removed, and names that are merged.

import { load, save } from '../../app/storage.js';

/** @typedef {{key: string, name: string}} Person `key` is the name with case and script folded. */
/** @typedef {{from: Person, into: Person}} Merge */

const REMOVED = 'history.removed';
const MERGES = 'history.merges';

/** @returns {string[]} */
export const removedIds = () => load(REMOVED, []);

/**
 * @param {string[]} ids All that one game goes by.
 * @param {boolean} removed
 */
export function setRemoved(ids, removed) {
  const others = removedIds().filter((id) => !ids.includes(id));
  save(REMOVED, removed ? [...others, ...ids] : others);
}

/** @param {any} person */
const isPerson = (person) => [person?.key, person?.name].every((text) => typeof text === 'string');

/** @returns {Merge[]} In the order in which they apply. */
export const merges = () =>
  load(MERGES, /** @type {any[]} */ ([])).filter(
    (one) => isPerson(one?.from) && isPerson(one.into),
  );

/** @param {Merge} merge */
export const addMerge = (merge) => save(MERGES, [...merges(), merge]);

/** @param {Merge} merge */
export function undoMerge({ from, into }) {
  const isOther = (/** @type {Merge} */ one) =>
    one.from.key !== from.key || one.into.key !== into.key;
  save(MERGES, merges().filter(isOther));
}
