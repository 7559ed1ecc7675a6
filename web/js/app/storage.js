// What this device remembers. Where storage is full or forbidden, it lasts until the page closes.

const PREFIX = 'covece.';

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @typedef {'unstored' | 'damaged'} Fault */

/** @type {Set<Fault>} Those that came before anyone listened. */
const earlyFaults = new Set();
/** @type {(fault: Fault) => unknown} */
let report = (fault) => earlyFaults.add(fault);

/** @param {(fault: Fault) => unknown} listener The only one. */
export function onStorageFault(listener) {
  report = listener;
  earlyFaults.forEach((fault) => listener(fault));
}

/** @type {(() => boolean)[]} */
const lossChecks = [() => unsaved.size > 0];

/** @param {() => boolean} check Whether another store holds something in memory alone. */
export function countAsUnstored(check) {
  lossChecks.push(check);
}

/** Whether closing the page now would lose something. */
export const hasUnstored = () => lossChecks.some((check) => check());

/**
 * Whether `value` is of the kind of `model`, and so is each field that both have.
 * @param {any} value
 * @param {any} model
 * @returns {boolean}
 */
function isLike(value, model) {
  if (value === null || typeof value !== typeof model) {
    return false;
  }
  if (Array.isArray(value) || Array.isArray(model)) {
    return Array.isArray(value) && Array.isArray(model) && !value.includes(null);
  }
  const fields = typeof model === 'object' ? Object.keys(model) : [];
  return fields.every((field) => !(field in value) || isLike(value[field], model[field]));
}

/** @param {string} key */
function storedText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    const value = JSON.parse(text);
    // A hole in a list must not cost its other entries.
    return Array.isArray(value) ? value.filter((entry) => entry !== null) : value;
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {string} key
 * @param {T} fallback Also stands in for a value that is not like it, which is set aside as damaged.
 * @returns {T}
 */
export function load(key, fallback) {
  if (unsaved.has(key)) {
    return /** @type {T} */ (unsaved.get(key));
  }
  const text = storedText(key);
  if (text === null) {
    return fallback;
  }
  const value = parsed(text);
  if (isLike(value, fallback)) {
    return value;
  }
  discard((other) => other === key);
  save(`damaged.${key}`, text);
  report('damaged');
  return fallback;
}

/**
 * Removes the values whose keys are `unwanted`.
 * @param {(key: string) => boolean} unwanted
 */
export function discard(unwanted) {
  try {
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && unwanted(key.slice(PREFIX.length)))
      .forEach((key) => localStorage.removeItem(key));
  } catch {
    // Storage that is forbidden holds nothing.
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was stored for good.
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    report('unstored');
    return false;
  }
}
