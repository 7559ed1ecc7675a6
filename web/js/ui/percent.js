// A chance as a percentage.

/**
 * @param {number} share
 * @param {Intl.NumberFormatOptions} options
 */
const written = (share, options) =>
  share.toLocaleString(document.documentElement.lang, { style: 'percent', ...options });

/**
 * Only a certainty is rounded to 0 or 100.
 * @param {number} chance
 * @param {number} decimals
 */
export function percent(chance, decimals) {
  const least = chance > 0 && chance < 1 ? 0.01 / 10 ** decimals : 0;
  return written(Math.min(Math.max(chance, least), 1 - least), { minimumFractionDigits: decimals });
}

/** @param {number} change Of a chance. */
export const signedPercent = (change) =>
  written(change, { signDisplay: 'exceptZero' }).replace('-', '−');
