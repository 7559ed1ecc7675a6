// What this device remembers. Where storage is full or forbidden, it lasts until the page closes.

const PREFIX = 'covece.';

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback Also stands in for a damaged value, or one of another type.
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    const value = unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
    const fits =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && fits ? value : fallback;
  } catch {
    return fallback;
  }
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
    return false;
  }
}
