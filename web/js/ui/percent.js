// A chance as a percentage.

/**
 * Only a certainty is rounded to 0 or 100.
 * @param {number} chance
 * @param {number} decimals
 */
export function percent(chance, decimals) {
  const least = chance > 0 && chance < 1 ? 0.01 / 10 ** decimals : 0;
  return Math.min(Math.max(chance, least), 1 - least).toLocaleString(
    document.documentElement.lang,
    { style: 'percent', minimumFractionDigits: decimals },
  );
}
