// "Play with friends": the short way to open a room.

import { tr } from '../../app/language.js';
import { html } from '../../base/dom.js';
import { choice } from '../../ui/choice.js';
import { attempt } from '../../ui/errors.js';
import { withFace } from '../../ui/face_choice.js';
import { form, submitButton } from '../../ui/forms.js';
import { ownName } from '../../ui/name_field.js';
import { openSheet } from '../../ui/sheet.js';
import { bigScreenTile } from '../big_screen/offer.js';
import { clockField, daysFields } from '../lobby/timing_fields.js';
import { lastDraft, playSetup, setupOf } from '../setup/draft.js';
import { lengthChoice } from '../setup/length_choice.js';

/** @typedef {import('../lobby/timing_fields.js').Timing & {players: number, pieces: number, rules: string}} Options */

/**
 * Over days the game starts once every seat is taken, so their number must be known.
 * @param {Options} options Is changed in place.
 */
function playersField(options) {
  /** @type {[number, string][]} */
  const counts = [2, 3, 4, 5, 6].map((count) => [count, String(count)]);
  const choose = (/** @type {number} */ count) => (options.players = count);
  return choice('players', tr('Players, with you'), counts, options.players, choose);
}

/** @param {Options} options */
function roomSetup({ days, clock, players, pieces, rules }) {
  const guestFrom = (/** @type {number} */ count) => (!days || players >= count ? 'link' : 'empty');
  const extra = (/** @type {number} */ count) => (days ? guestFrom(count) : 'empty');
  const seats = {
    red: 'here',
    blue: guestFrom(3),
    green: 'link',
    yellow: guestFrom(4),
    purple: extra(5),
    black: extra(6),
  };
  return {
    ...setupOf({ ...lastDraft(), seats }),
    handicap: '',
    pieces,
    rules,
    ...(days && { days, clock }),
  };
}

/**
 * @param {string} name
 * @param {Options} options
 */
const openRoom = (name, options) =>
  playSetup(roomSetup(options), [['red', name.trim() || tr('Player')]]);

export function openFriends() {
  const name = withFace(ownName(), 'red');
  const { pieces, rules } = lastDraft().terms;
  const options = { days: false, clock: 0, players: 2, pieces, rules };
  const length = lengthChoice(
    () => roomSetup(options),
    (terms) => Object.assign(options, terms),
    () => !options.days,
  );
  const send = attempt(() => openRoom(name.take(), options));
  const days = daysFields(options, () =>
    options.days ? [playersField(options), clockField(options)] : [],
  );
  days.addEventListener('change', length.refresh);
  const invite = html(
    'div',
    { class: 'sheet-footer' },
    submitButton(tr('Invite the others'), 'invite'),
  );
  openSheet(
    tr('Play with friends'),
    html(
      'p',
      { class: 'quiet' },
      tr('You get a link to send. Everyone plays on their own phone, with no account.'),
    ),
    form('stack', send, length.field, name.field, days, bigScreenTile(), invite),
  );
  name.input.focus();
  length.refresh();
}
