// What the host does in a lobby: filling and freeing seats, changing the rules, and starting.

import { tr } from '../../app/language.js';
import { colourName, nameAmong, seatName } from '../../app/names.js';
import { backend } from '../../backend/index.js';
import { byColour, hasTeams, isForSix } from '../../base/colours.js';
import { button, fill, html } from '../../base/dom.js';
import { needBoardForSix } from '../../board/plans.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton } from '../../ui/forms.js';
import { openSheet } from '../../ui/sheet.js';
import { loadRulebook } from '../rulebook.js';
import { levelDescription } from '../setup/bot_levels.js';
import { handicapField } from '../setup/handicap.js';
import { lengthChoice } from '../setup/length_choice.js';
import { hintsField, houseRuleFields, lengthFields } from '../setup/rule_fields.js';
import {
  coloursIn,
  houseRulesIn,
  missingPartners,
  pieceFitter,
  withBoardAndTeams,
  withWord,
} from '../setup/seating.js';
import { teamsSwitch, TWO_TEAMS } from '../teams.js';
import { clockField, daysFields } from './timing_fields.js';

/** @import { Room, Setup } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */

/** @param {View} view */
export const freeSeats = ({ seats }) =>
  byColour(seats).flatMap(([colour, { name }]) => (name === null ? [colour] : []));

/** @param {View} view */
export const countPlayers = (view) => byColour(view.seats).length - freeSeats(view).length;

/** @param {Room} room Over days, a host who has gone is not missed. */
export const mayHost = (room) =>
  room.isHost() || (room.seats().length > 0 && room.presence?.host === 'gone' && !room.view.days);

/**
 * Acts again where someone else's change, such as a join, came first.
 * @param {Room} room
 * @param {(view: View) => Partial<Setup> | Promise<Partial<Setup>>} changeFor
 */
async function configure(room, changeFor) {
  for (let tries = 3; tries > 0 && room.view.phase === 'lobby'; tries--) {
    const { view } = room;
    const wanted = { ...setupIn(view), ...(await changeFor(view)) };
    if (JSON.stringify(wanted) === JSON.stringify(setupIn(view))) {
      return;
    }
    await room.act({ action: 'configure', rev: view.rev, ...wanted });
  }
}

/** @param {View} view */
function optionsIn({ rules, pieces, head_start, handicap = '', hints, days = false, clock = 0 }) {
  return { rules, pieces, head_start, handicap, hints, days, clock };
}

/**
 * @param {View} view
 * @returns {Setup}
 */
function setupIn(view) {
  const players = byColour(view.seats).map(([colour, { kind, name }]) => [
    colour,
    kind === 'bot' ? `bot:${name}` : 'human',
  ]);
  const dice = view.dice === 'manual' ? view.dice : undefined;
  return { seats: Object.fromEntries(players), ...optionsIn(view), dice };
}

/**
 * Changes seats, but never one that a person has taken meanwhile.
 * @param {Room} room
 * @param {Colour[]} colours
 * @param {string | undefined} who Undefined for nobody.
 */
function reseat(room, colours, who) {
  return configure(room, (view) => {
    const { seats } = setupIn(view);
    for (const colour of colours) {
      if (seats[colour] !== 'human' || freeSeats(view).includes(colour)) {
        seats[colour] = who;
      }
    }
    return withSeatsAndPieces(view, Object.fromEntries(byColour(seats)));
  });
}

/**
 * The board turns back when its last extra seat goes. In teams, a new seat comes with one for its
 * partner, and breaking up a team ends the teams.
 * @param {View} view
 * @param {Setup['seats']} seats
 * @param {boolean} [wantsTeams]
 */
function withSeats(view, seats, wantsTeams = hasTeams(view.rules)) {
  const [before, after] = [coloursIn(view.seats), coloursIn(seats)];
  const forSix = needBoardForSix(after) || (isForSix(view.rules) && !needBoardForSix(before));
  const missing = missingPartners(seats, forSix);
  const teams = wantsTeams && (missing.length === 0 || after.length >= before.length);
  for (const colour of teams ? missing : []) {
    seats[colour] = 'human';
  }
  return {
    seats: Object.fromEntries(byColour(seats)),
    rules: withBoardAndTeams(view.rules, forSix, teams),
  };
}

/**
 * @param {View} view
 * @param {Setup['seats']} seats
 */
async function withSeatsAndPieces(view, seats) {
  const change = withSeats(view, seats);
  const fit = await pieceFitter(setupIn(view).seats, change.seats);
  return { ...change, pieces: fit(view.pieces) };
}

/**
 * Opens a fifth or sixth seat.
 * @param {Room} room
 * @param {Colour} colour
 */
export const addSeat = (room, colour) =>
  configure(room, (view) =>
    withSeatsAndPieces(view, { [colour]: 'human', ...setupIn(view).seats }),
  );

/**
 * Starts with those who have come. Teams need every seat, so there bots take the free ones.
 * @param {Room} room
 */
export async function start(room) {
  const filler = hasTeams(room.view.rules) ? `bot:${(await backend.botLevels())[0]}` : undefined;
  await reseat(room, freeSeats(room.view), filler);
  await room.act({ action: 'start', rev: room.view.rev });
}

/**
 * Frees a seat, unless it has changed hands.
 * @param {Room} room
 * @param {Colour} colour
 * @param {number} [person]
 */
async function free(room, colour, person = room.view.seats[colour]?.person) {
  const isHeld = () => room.view.phase === 'lobby' && room.view.seats[colour]?.person === person;
  for (let tries = 3; tries > 0 && isHeld(); tries--) {
    await room.act({ action: 'free', rev: room.view.rev, seat: colour });
  }
}

/**
 * A bot takes a seat where too few would be left for a game.
 * @param {Room} room
 * @param {Colour[]} colours
 */
export async function startWithout(room, colours) {
  for (const colour of colours) {
    await free(room, colour);
  }
  if (countPlayers(room.view) < 2) {
    const [easiest] = await backend.botLevels();
    await reseat(room, colours, `bot:${easiest}`);
  }
  await start(room);
}

/**
 * @param {Room} room
 * @param {Colour} colour A person's.
 */
export function openFreeing(room, colour) {
  const { seats } = room.view;
  const send = attempt(async () => {
    await free(room, colour, seats[colour]?.person);
    sheet.close();
  });
  const sheet = openSheet(
    nameAmong(seats, colour),
    html('p', {}, tr('They keep their place in the league, and can sit down again.')),
    button(tr('Free the seat'), send, { class: 'button primary large', 'data-action': 'free' }),
  );
}

/**
 * @param {Room} room
 * @param {Colour} colour
 */
export async function openSeatChoice(room, colour) {
  const levels = await backend.botLevels();
  /**
   * @param {string} label
   * @param {string | undefined} who
   * @param {string} [description]
   */
  const option = (label, who, description) => {
    const choose = attempt(async () => {
      await reseat(room, [colour], who);
      sheet.close();
    });
    const choice = button(label, choose, { class: 'button large', 'data-seat': who ?? 'empty' });
    return html(
      'div',
      { class: 'labelled' },
      choice,
      description && html('small', {}, description),
    );
  };
  const now = setupIn(room.view).seats;
  const sheet = openSheet(
    tr('Seat ({colour})', { colour: colourName(colour) }),
    now[colour] !== 'human' && option(tr('Invited by link'), 'human'),
    ...levels.map(
      (name) =>
        now[colour] !== `bot:${name}` &&
        option(seatName({ kind: 'bot', name }), `bot:${name}`, levelDescription(name)),
    ),
    now[colour] && byColour(now).length > 2 && option(tr('Nobody'), undefined),
  );
}

/** @param {Room} room */
export async function openOptions(room) {
  const book = await loadRulebook();
  const { rules, seats } = room.view;
  const options = { ...optionsIn(room.view), rules: houseRulesIn(rules) };
  let teams = hasTeams(rules);
  const chosenFor = (/** @type {View} */ view) => {
    const withRules = {
      ...view,
      rules: withWord(options.rules, 'board=six', isForSix(view.rules)),
    };
    return { ...options, ...withSeats(withRules, setupIn(view).seats, teams) };
  };
  const send = attempt(async () => {
    await configure(room, chosenFor);
    sheet.close();
  });
  const ignore = () => undefined;
  const shorter = html('div', { class: 'stack' }, ...lengthFields(options, ignore));
  const house = html('div', { class: 'stack' }, ...houseRuleFields(book, options, ignore));
  const length = lengthChoice(
    () => ({ ...setupIn(room.view), ...chosenFor(room.view) }),
    (terms) => {
      Object.assign(options, terms);
      fill(house, ...houseRuleFields(book, options, ignore));
      fill(shorter, ...lengthFields(options, ignore));
    },
  );
  const help = handicapField(
    options,
    () => ({ ...setupIn(room.view), ...chosenFor(room.view) }),
    (colour) => nameAmong(seats, colour) || colourName(colour),
  );
  const fields = [
    length.field,
    byColour(seats).length >= TWO_TEAMS && teamsSwitch(teams, (on) => (teams = on)),
    shorter,
    help.field,
    hintsField(options),
    house,
    daysFields(options, () => [clockField(options)]),
  ];
  const done = html('div', { class: 'sheet-footer' }, submitButton(tr('Done'), 'save-rules'));
  const whole = form('stack', send, ...fields, done);
  const sheet = openSheet(tr('Change the rules'), whole);
  whole.addEventListener('change', length.refresh);
  whole.addEventListener('change', help.refresh);
  length.refresh();
}
