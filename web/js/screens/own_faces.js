// The faces of the people at this device: changing them during a game, and telling a room of them.

import { tr } from '../app/language.js';
import { faceChoice } from '../ui/face_choice.js';
import { chooseFace, chosenFaces, onFaces, personFace } from '../ui/faces.js';
import { openSheet } from '../ui/sheet.js';

/** @import { OpenGame, Room } from '../backend/index.js' */

/**
 * Sends the face that a person chose here, however they came by their seat. One that the room has
 * already stays until another is chosen, so a person's two devices never argue.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function shareFaces(room, signal) {
  let busy = false;
  /** The faces by name, as of the last choice that the room has heard of. */
  let told = chosenFaces();
  const share = async () => {
    if (busy || signal.aborted) {
      return;
    }
    busy = true;
    const chosen = chosenFaces();
    try {
      for (const colour of room.seats()) {
        const { name, face: shown } = room.view.seats[colour] ?? {};
        const face = chosen[name ?? ''];
        if (face && face !== shown && (!shown || face !== told[name ?? ''])) {
          await room.act({ action: 'face', rev: room.view.rev, face }, colour);
        }
      }
      told = chosen;
    } catch {
      // The next view tries again.
    }
    busy = false;
  };
  room.subscribe(({ type }) => (type === 'view' || type === 'me') && void share());
  onFaces(share, signal);
}

/** @param {OpenGame} game */
export function openFaces(game) {
  const choices = game.seats().map((colour) => {
    const seat = game.view.seats[colour];
    const name = seat?.name ?? '';
    const field = faceChoice(colour, personFace(seat, colour), (face) => chooseFace(name, face));
    field.querySelector('legend')?.replaceChildren(name);
    return field;
  });
  openSheet(tr('Choose a face'), ...choices);
}
