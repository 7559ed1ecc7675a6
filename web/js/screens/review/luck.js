// Whose side the dice were on. The review and the history both judge by this.

/** Less luck than this, either way, is not worth a word. */
const NOTABLE_LUCK = 0.1;

/** @param {import('../../base/review_types.js').SeatReview} seat */
export const luckOf = (seat) => seat.luck + seat.others_luck;

/** @param {number} luck The winning chance that the dice gave or took. */
export function verdictOn(luck) {
  if (Math.abs(luck) < NOTABLE_LUCK) {
    return 'even';
  }
  return luck > 0 ? 'lucky' : 'unlucky';
}
