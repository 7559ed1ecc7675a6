// The whole numbers from `first` to `last`.

/**
 * @param {number} first
 * @param {number} last
 */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
