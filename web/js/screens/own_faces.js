// The faces of the people at this device: changing them during a game, and telling a room of them.

import { tr } from '../app/language.js';
import { faceChoice } from '../ui/face_choice.js';
import { chooseFace, chosenFace, onFaces, personFace } from '../ui/faces.js';
import { openSheet } from '../ui/sheet.js';

/** @import { OpenGame, Room } from '../backend/index.js' */

/**
 * Sends the face that a person chose here, however they came by their seat. One that the room has
 * already stays until another is chosen, so a person's two devices never argue.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function shareFaces(room, signal) {
  /** The names whose new face the room has yet to show. @type {Set<string>} */
  const changed = new Set();
  let busy = false;

  function nextUnshared() {
    for (const colour of room.seats()) {
      const name = room.view.seats[colour]?.name ?? '';
      const [face, shown] = [chosenFace(name), room.view.seats[colour]?.face];
      if (face === shown) {
        changed.delete(name);
      } else if (face && (!shown || changed.has(name))) {
        return { colour, face };
      }
    }
    return undefined;
  }

  async function share() {
    const next = !busy && !signal.aborted && nextUnshared();
    if (!next) {
      return;
    }
    const { rev } = room.view;
    busy = true;
    // After a failure, the next view tries again.
    await room.act({ action: 'face', rev, face: next.face }, next.colour).catch(() => undefined);
    busy = false;
    if (room.view.rev !== rev) {
      await share();
    }
  }

  room.subscribe(({ type }) => (type === 'view' || type === 'me') && void share());
  onFaces((name) => {
    changed.add(name);
    void share();
  }, signal);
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
