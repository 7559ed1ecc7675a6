// On coming back to a game over days: a short replay of the moves since this device last looked.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { briskly, timing } from '../../app/pace.js';
import { rollsSeen } from '../../backend/rooms.js';
import { pause } from '../../base/animation.js';
import { rollSpoken } from './spoken_text.js';

/** @import { Roll, View } from '../../base/types.js' */
/** @import { GameParts } from './playback.js' */

/** At the brisk pace these take about four seconds. The log has the rest. */
const MOST_MOVES = 8;

/**
 * @param {View} view With the latest rolls.
 * @returns {{roll: Roll, before: string}[]}
 */
function missedMoves(view) {
  const { log } = view;
  const seen = rollsSeen(view);
  return log
    .slice(1)
    .map((roll, index) => ({ roll, before: log[index].position }))
    .filter(({ roll }) => roll.roll > seen && roll.move !== '-')
    .slice(-MOST_MOVES);
}

/**
 * @param {GameParts} parts
 * @param {View} view
 * @param {{roll: Roll, before: string}} move
 */
async function replayMove({ board, prompt, dice, place }, view, { roll, before }) {
  place(view, before);
  board.light(roll.colour);
  dice.show(roll.colour, roll.die);
  prompt.say({
    colour: roll.colour,
    heading: tr('Since you last looked'),
    main: nameAmong(view.seats, roll.colour),
    detail: tr('Tap to skip.'),
  });
  await pause(timing().read);
  await board.walk(roll);
}

/**
 * A tap or a key ends it. It leaves the pieces wherever it got to.
 * @param {GameParts} parts
 * @param {View} view
 * @param {() => boolean} isOvertaken
 */
export async function replayMissed(parts, view, isOvertaken) {
  const moves = missedMoves(view);
  const end = new AbortController();
  for (const type of ['pointerup', 'keydown']) {
    document.addEventListener(type, () => end.abort(), { signal: end.signal });
  }
  for (const move of moves) {
    parts.announcer.say(...rollSpoken(view, move.roll, { withDie: false, ours: false }));
    if (!end.signal.aborted && !isOvertaken()) {
      await briskly(() => replayMove(parts, view, move));
    }
  }
  end.abort();
}
