// The form with which a guest takes a free seat, or asks for a bot's or an unused colour.

import { tr } from '../../app/language.js';
import { button, html, setText } from '../../base/dom.js';
import { colourChoice } from '../../ui/colour_choice.js';
import { attempt } from '../../ui/errors.js';
import { withFace } from '../../ui/face_choice.js';
import { form, submitButton } from '../../ui/forms.js';
import { ownName } from '../../ui/name_field.js';
import { refill } from '../../ui/screen.js';
import { canBeAsked, seatsForNewcomers } from '../seat_requests.js';
import { freeSeats } from './host_actions.js';
import { openKnownPeople, questionName } from './namesakes.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */

/** The first two players sit opposite each other. @type {Colour[]} */
const OFFERED = ['red', 'green', 'blue', 'yellow', 'purple', 'black'];

/** @param {View} view The free seats, or else those that can be asked for. */
function coloursOnOffer(view) {
  const free = freeSeats(view);
  return free.length > 0 ? free : seatsForNewcomers(view);
}

/** It is made once, so that others' joining does not disturb the typing. */
export class JoinForm {
  #room;
  #joined;
  #name;
  #colours = html('div', { class: 'stack' });
  #note = html('p', { class: 'quiet' });
  #submit = submitButton('', 'join');
  #known;
  /** @type {Colour | undefined} */
  #wished;
  element;

  /**
   * @param {Room} room
   * @param {{joined: () => void, watch: () => void}} then
   */
  constructor(room, { joined, watch }) {
    this.#room = room;
    this.#joined = joined;
    this.#name = withFace(ownName(room.me.people[0]?.name), this.#chosen ?? 'red');
    this.#name.input.addEventListener('input', () => room.typing());
    const send = attempt(() => questionName(room, this.#name.take(), () => this.#sit()));
    const claim = attempt(async () => {
      await room.endTyping();
      await openKnownPeople(room);
    });
    const justWatch = () => {
      void room.endTyping();
      watch();
    };
    this.#known = button(tr('I have been here before'), claim, {
      class: 'button link',
      'data-action': 'known',
    });
    this.element = form(
      'card',
      send,
      html('h2', {}, tr('Come and play!')),
      this.#note,
      this.#name.field,
      this.#colours,
      this.#submit,
      html(
        'div',
        { class: 'pair' },
        this.#known,
        button(tr('Just watch'), justWatch, { class: 'button link', 'data-action': 'watch' }),
      ),
    );
  }

  get #chosen() {
    const { view } = this.#room;
    const offered = coloursOnOffer(view);
    const unused = OFFERED.filter((colour) => !view.seats[colour]);
    return [this.#wished, ...unused, ...OFFERED].find(
      (colour) => colour && offered.includes(colour),
    );
  }

  async #sit() {
    const room = this.#room;
    const [colour, name] = [this.#chosen, this.#name.take()];
    await room.endTyping();
    if (colour && freeSeats(room.view).includes(colour)) {
      await room.join(colour, name);
      this.#joined();
    } else if (colour) {
      await room.ask(colour, name);
    }
  }

  update() {
    const { view, me } = this.#room;
    const [offered, chosen] = [coloursOnOffer(view), this.#chosen];
    const isFull = freeSeats(view).length === 0;
    const wish = (/** @type {Colour} */ colour) => {
      this.#wished = colour;
      this.#name.picker.draw(colour);
    };
    this.#name.picker.draw(chosen);
    refill(this.#colours, chosen && offered.length > 1 && colourChoice(offered, chosen, wish));
    setText(this.#submit, isFull ? tr('Ask for a seat') : tr('Take a seat'));
    setText(
      this.#note,
      chosen ? tr('No seat is free, but the others can let you in.') : tr('All seats are taken.'),
    );
    this.#note.hidden = !isFull;
    this.#name.field.hidden = !chosen;
    this.#submit.hidden = !chosen;
    this.#known.hidden = !canBeAsked(view) || me.people.some(({ games }) => games > 0);
  }
}
