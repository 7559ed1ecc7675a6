// Choosing the players and the rules of a new game.

import { HAS_SERVER } from '../../app/environment.js';
import { tr, trCount } from '../../app/language.js';
import { colourName, seatName } from '../../app/names.js';
import { backend } from '../../backend/index.js';
import { COLOURS } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { needBoardForSix, opposite } from '../../board/plans.js';
import { pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { FacePicker } from '../../ui/face_choice.js';
import { seatFace } from '../../ui/faces.js';
import { form, select, submitButton, toggle } from '../../ui/forms.js';
import { nameInput } from '../../ui/name_field.js';
import { pageHeader, refill, showScreen } from '../../ui/screen.js';
import { loadRulebook } from '../rulebook.js';
import { partnerNote, teamsSwitch, TWO_TEAMS } from '../teams.js';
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
import { changeSeat, countPlayers, fitPieces, seatPartners } from './draft_seats.js';
import { handicapField } from './handicap.js';
import { lengthChoice, minutesOf } from './length_choice.js';
import { hintsField, houseRuleFields, lengthFields } from './rule_fields.js';
import { addPlayerButton, coloursIn, extraColour } from './seating.js';

/** @import { Colour } from '../../base/types.js' */
/** @import { Rulebook } from '../rulebook.js' */
/** @import { Draft } from './draft.js' */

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
 * Names are still being typed, so it goes by colour.
 * @param {Draft} draft
 * @param {Colour} colour
 */
const partnerOf = (draft, colour) =>
  partnerNote(opposite(colour, needBoardForSix(coloursIn(setupOf(draft).seats))), '');

/**
 * @param {Draft} draft
 * @param {Colour} colour
 * @param {{levels: string[], characters: Rulebook['characters'], picker: FacePicker}} offer
 * @param {(who: string) => unknown} choose
 */
function seatRow(draft, colour, { levels, characters, picker }, choose) {
  const who = draft.seats[colour] ?? 'empty';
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
      draft.teams && who !== 'empty' && partnerOf(draft, colour),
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
  const more = html('div', { class: 'stack' });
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
  let fitting = Promise.resolve();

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
  /** @param {() => void} change */
  function reseat(change) {
    const before = { ...draft.seats };
    change();
    drawSeats();
    // A game can start with the pieces that it has.
    fitting = fitting.then(() => refit(before)).catch(() => undefined);
  }
  /** @param {Draft['seats']} seatsBefore */
  async function refit(seatsBefore) {
    const { pieces } = draft.terms;
    await fitPieces(draft, seatsBefore);
    if (draft.terms.pieces !== pieces) {
      refill(shorter, ...lengthFields(draft.terms, tellLength));
      keep();
      void tellLength();
    }
  }
  function drawMore() {
    const extra = seatsOf(draft, 'empty').length === 0 && extraColour(draft.seats);
    const add = (/** @type {Colour} */ colour) => {
      reseat(() => changeSeat(draft, colour, seatsOf(draft, 'link').length > 0 ? 'link' : 'here'));
      seats.querySelector(`.${colour}`)?.querySelector('select')?.focus();
    };
    const setTeams = (/** @type {boolean} */ on) => {
      draft.teams = on;
      reseat(() => seatPartners(draft));
    };
    refill(
      more,
      extra && addPlayerButton(() => add(extra)),
      countPlayers(draft) >= TWO_TEAMS && teamsSwitch(draft.teams ?? false, setTeams),
    );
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
    const rows = coloursIn(draft.seats).map((colour) => {
      const picker = pickers[COLOURS.indexOf(colour)];
      const offer = { levels, characters: book.characters, picker };
      return seatRow(draft, colour, offer, (who) => reseat(() => changeSeat(draft, colour, who)));
    });
    refill(seats, ...rows);
    drawMore();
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
  const send = attempt(async () => {
    await fitting;
    keepDraft(draft);
    seatsOf(draft, 'here').forEach((colour) => pickers[COLOURS.indexOf(colour)].keep());
    return play(draft);
  });

  drawSeats();
  const columns = html(
    'div',
    { class: 'columns' },
    card(tr('Who plays?'), seats, more, help, die, hintsField(draft.terms)),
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
