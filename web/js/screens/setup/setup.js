// Choosing the players and the rules of a new game.

import { HAS_SERVER } from '../../app/environment.js';
import { tr, trCount } from '../../app/language.js';
import { colourName, seatName } from '../../app/names.js';
import { backend } from '../../backend/index.js';
import { COLOURS } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { FacePicker } from '../../ui/face_choice.js';
import { seatFace } from '../../ui/faces.js';
import { form, select, submitButton, toggle } from '../../ui/forms.js';
import { nameInput } from '../../ui/name_field.js';
import { pageHeader, refill, showScreen } from '../../ui/screen.js';
import { loadRulebook } from '../rulebook.js';
import { levelDescription } from './bot_levels.js';
import {
  allowsRealDie,
  keepDraft,
  keepUnfinished,
  lastDraft,
  nameIn,
  play,
  seatsOf,
  setupOf,
} from './draft.js';
import { handicapField } from './handicap.js';
import { lengthChoice, minutesOf } from './length_choice.js';
import { hintsField, houseRuleFields, lengthFields } from './rule_fields.js';

/** @import { Colour } from '../../base/types.js' */
/** @import { Rulebook } from '../rulebook.js' */
/** @import { Draft } from './draft.js' */

/** @param {Draft} draft */
const countPlayers = (draft) => COLOURS.length - seatsOf(draft, 'empty').length;

/** @param {Draft} draft */
const countPeople = (draft) => seatsOf(draft, 'here').length + seatsOf(draft, 'link').length;

/** @param {Draft} draft */
async function lengthInWords(draft) {
  if (countPlayers(draft) < 2) {
    return tr('It takes at least two to play.');
  }
  const minutes = await minutesOf(setupOf(draft));
  return trCount(
    'This game will take about {count} minute.',
    'This game will take about {count} minutes.',
    minutes,
  );
}

/** @param {Draft} draft */
function startInWords(draft) {
  if (seatsOf(draft, 'link').length > 0) {
    return tr('Invite the others');
  }
  return countPeople(draft) > 0 ? tr('Start the game') : tr('Watch the bots');
}

/**
 * @param {Draft} draft
 * @param {Colour} colour
 * @param {{levels: string[], characters: Rulebook['characters'], picker: FacePicker}} offer
 * @param {() => void} changed
 */
function seatRow(draft, colour, { levels, characters, picker }, changed) {
  const who = draft.seats[colour];
  const [, level] = who.split(':');
  const character = characters[level]?.[colour];
  const words = { colour: colourName(colour) };
  /** @type {[string, string][]} */
  const options = [
    ['here', tr('At this device')],
    ['link', tr('Invited by link')],
    ...levels.map(
      (name) => /** @type {[string, string]} */ ([`bot:${name}`, seatName({ kind: 'bot', name })]),
    ),
    ['empty', tr('Nobody')],
  ];
  const offered = options.filter(([value]) => HAS_SERVER || value !== 'link');
  const choose = (/** @type {string} */ chosen) => {
    draft.seats[colour] = chosen;
    changed();
  };
  const name = nameInput(draft.names[colour] ?? '', {
    'aria-label': tr('Name ({colour})', words),
    'data-key': `name-${colour}`,
    placeholder: tr('Name'),
    oninput: (event) => {
      draft.names[colour] = event.target.value;
      picker.draw();
    },
  });
  const face = level ? seatFace({ kind: 'bot', character }, colour) : pawnIcon(colour);
  picker.draw();
  return html(
    'li',
    { class: `row with-face ${colour} ${who === 'empty' ? 'vacant' : ''}` },
    who === 'here' ? picker.button : face,
    html(
      'div',
      { class: 'row-fields' },
      select(offered, who, choose, {
        'aria-label': tr('Seat ({colour})', words),
        'data-key': `seat-${colour}`,
      }),
      who === 'here' && name,
      character && html('small', {}, html('b', {}, tr(character)), ` · ${levelDescription(level)}`),
    ),
    who === 'here' && picker.choices,
  );
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} content
 */
const card = (heading, ...content) =>
  html('div', { class: 'card' }, html('h2', {}, heading), ...content);

/** @param {AbortSignal} signal Ends the screen. */
export async function showSetup(signal) {
  const [book, levels] = await Promise.all([loadRulebook(), backend.botLevels()]);
  if (signal.aborted) {
    return;
  }
  const draft = lastDraft();
  const seats = html('ul', { class: 'rows' });
  const help = html('div', { class: 'stack' });
  /** @type {ReturnType<typeof handicapField> | undefined} */
  let handicap;
  const die = html('div', { class: 'stack' });
  const length = html('p', { role: 'status' }, '\u00a0');
  const start = submitButton('', 'start');
  const quick = lengthChoice(
    () => setupOf(draft),
    (terms) => {
      Object.assign(draft.terms, terms);
      refill(rules, ...houseRuleFields(book, draft.terms, tellLength));
      refill(shorter, ...lengthFields(draft.terms, tellLength));
      void tellLength();
    },
  );
  const shorter = html('div', { class: 'stack' }, ...lengthFields(draft.terms, tellLength));
  const rules = html('div', { class: 'stack' }, ...houseRuleFields(book, draft.terms, tellLength));
  const pickers = COLOURS.map((colour) => new FacePicker(() => nameIn(draft, colour), colour));
  let asked = 0;

  async function tellLength() {
    const mine = ++asked;
    quick.refresh();
    void handicap?.refresh();
    // A game can start without its estimate.
    const words = await lengthInWords(draft).catch(() => '\u00a0');
    if (mine === asked) {
      length.textContent = words;
    }
  }
  function drawSeats() {
    const meaning = tr('You throw your own die, and type in what it shows.');
    const realDie = toggle(
      'real-die',
      tr('A real die'),
      meaning,
      draft.realDie,
      (on) => (draft.realDie = on),
    );
    const rows = COLOURS.map((colour, index) => {
      const offer = { levels, characters: book.characters, picker: pickers[index] };
      return seatRow(draft, colour, offer, drawSeats);
    });
    refill(seats, ...rows);
    handicap = handicapField(
      draft.terms,
      () => setupOf(draft),
      (colour) =>
        draft.seats[colour] === 'here'
          ? nameIn(draft, colour)
          : `${tr('Invited by link')} (${colourName(colour)})`,
    );
    refill(help, handicap.field);
    refill(die, allowsRealDie(draft) && realDie);
    start.textContent = startInWords(draft);
    start.disabled = countPlayers(draft) < 2;
    void tellLength();
  }
  const keep = () => keepUnfinished(draft);
  const send = attempt(() => {
    keepDraft(draft);
    seatsOf(draft, 'here').forEach((colour) => pickers[COLOURS.indexOf(colour)].keep());
    return play(draft);
  });

  drawSeats();
  const columns = html(
    'div',
    { class: 'columns' },
    card(tr('Who plays?'), seats, help, die, hintsField(draft.terms)),
    html(
      'div',
      { class: 'stack' },
      card(tr('A shorter game'), shorter),
      card(tr('House rules'), rules),
    ),
  );
  const footer = html('div', { class: 'page-footer' }, length, start);
  showScreen(
    html(
      'main',
      { oninput: keep, onchange: keep, onclick: keep },
      form('page', send, pageHeader(html('h1', {}, tr('New game'))), quick.field, columns, footer),
    ),
  );
}
