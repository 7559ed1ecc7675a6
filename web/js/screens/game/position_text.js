// The position in sentences, as the plain terminal tells it.

import { tr, trCount } from '../../app/language.js';
import { colourName, seatName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { BASE, geometry, piecesOf } from '../../board/geometry.js';
import { teamsInWords } from '../teams.js';

/** @import { Replay } from '../../base/review_types.js' */
/** @import { Colour, Neighbour, View } from '../../base/types.js' */

/**
 * @param {number[]} steps
 * @param {number} lastTrack
 */
function piecesInWords(steps, lastTrack) {
  const waiting = steps.filter((step) => step === BASE).length;
  const track = steps.filter((step) => step !== BASE && step <= lastTrack).join(', ');
  const home = steps.filter((step) => step > lastTrack).join(', ');
  const parts = [
    waiting > 0 && trCount('{count} piece in the base', '{count} pieces in the base', waiting),
    track && tr('on the track at {steps}', { steps: track }),
    home && tr('in home at {steps}', { steps: home }),
  ];
  return parts.filter(Boolean).join('; ');
}

/** @param {Pick<Replay, 'position' | 'seats' | 'rules' | 'pieces'>} game */
export function positionInWords({ position, seats, rules, pieces }) {
  const { lastTrack } = geometry({ rules, pieces });
  return byColour(piecesOf(position))
    .map(
      ([colour, steps]) =>
        `${seatName(seats[colour])}, ${colourName(colour)}: ${piecesInWords(steps, lastTrack)}.`,
    )
    .join(' ');
}

/** @param {Neighbour} neighbour */
function neighbourInWords({ other, ahead, behind = 0 }) {
  const colour = colourName(other);
  return ahead
    ? tr('{colour} is {distance} ahead', { colour, distance: ahead })
    : tr('{colour} is {distance} behind', { colour, distance: behind });
}

/**
 * The position, and who is near the listener's pieces. At a shared device, that is whoever is to play.
 * @param {View} view
 * @param {Colour[]} mine
 */
export function positionFor(view, mine) {
  const listener = mine.length === 1 ? mine[0] : mine.find((colour) => colour === view.turn);
  const played = listener === view.turn ? (view.mover ?? listener) : listener;
  const near = view.near.filter(({ seat }) => seat === played);
  const sentences = [...new Set(near.map(({ step }) => step))].map((step) => {
    const pieces = near.filter((neighbour) => neighbour.step === step).map(neighbourInWords);
    return tr('Near your piece on step {step}: {pieces}.', { step, pieces: pieces.join(', ') });
  });
  return [teamsInWords(view), positionInWords(view), ...sentences].filter(Boolean).join(' ');
}
