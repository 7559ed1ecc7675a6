// The players and rules that someone has chosen, and the game that is made from them.

import { tr } from '../../app/language.js';
import { byColour, COLOURS, seatName } from '../../app/names.js';
import { load, save } from '../../app/storage.js';
import { backend } from '../../backend/index.js';
import { goToRoom } from '../../app/addresses.js';

/** @import { Colour } from '../../base/types.js' */
/** @import { OpenGame, Setup } from '../../backend/index.js' */

/** @typedef {Pick<Setup, 'rules' | 'pieces' | 'head_start' | 'hints'>} Terms */

/**
 * @typedef {object} Plan
 * @property {Record<Colour, string>} seats `here`, `link`, `empty`, or `bot:` and a level.
 * @property {Partial<Record<Colour, string>>} names Of the people here, as typed.
 * @property {Terms} terms
 * @property {boolean} realDie
 */

/** @returns {Plan} */
const firstPlan = () => ({
  seats: { red: 'here', blue: 'bot:easy', green: 'bot:easy', yellow: 'bot:easy' },
  names: {},
  terms: { rules: '', pieces: 4, head_start: false },
  realDie: false,
});

/** @returns {Plan} */
export const lastPlan = () => ({ ...firstPlan(), ...load('plan', {}) });

/** @returns {Plan} The last that was played at this device alone, since it needs no waiting. */
export const quickPlan = () => ({ ...firstPlan(), ...load('quickPlan', {}) });

/**
 * @param {Plan} plan
 * @param {string} who
 */
export const seatsOf = (plan, who) => COLOURS.filter((colour) => plan.seats[colour] === who);

/** @param {Plan} plan */
export const allowsRealDie = (plan) =>
  seatsOf(plan, 'link').length === 0 && seatsOf(plan, 'here').length > 0;

/**
 * What a person here is called until a name is typed.
 * @param {Plan} plan
 * @param {Colour} colour
 */
function standardName(plan, colour) {
  const here = seatsOf(plan, 'here');
  return here.length > 1
    ? tr('Player {number}', { number: here.indexOf(colour) + 1 })
    : tr('Player');
}

/**
 * @param {Plan} plan
 * @param {Colour} colour
 */
export function nameIn(plan, colour) {
  const [kind, level] = plan.seats[colour].split(':');
  if (kind === 'bot') {
    return seatName({ kind, name: level });
  }
  return plan.names[colour]?.trim() || standardName(plan, colour);
}

/**
 * @param {Plan} plan
 * @returns {Setup}
 */
export function setupOf(plan) {
  const seats = byColour(plan.seats)
    .filter(([, who]) => who !== 'empty')
    .map(([colour, who]) => [colour, who.startsWith('bot:') ? who : 'human']);
  const dice = plan.realDie && allowsRealDie(plan) ? 'manual' : undefined;
  return { ...plan.terms, seats: Object.fromEntries(seats), dice };
}

/** @param {Plan} plan To be offered again. */
export function keepPlan(plan) {
  save('plan', plan);
  if (allowsRealDie(plan)) {
    save('quickPlan', plan);
  }
}

/** The room that was just made, on the way to its screen. @type {OpenGame | undefined} */
let fresh;

/** @param {string} id */
export function takeFreshRoom(id) {
  const room = fresh?.view.room === id ? fresh : undefined;
  fresh = undefined;
  return room;
}

/**
 * @param {Plan} plan
 * @param {Colour} [first] Begins, with no rolling for it.
 */
export async function play(plan, first) {
  /** @type {[Colour, string][]} */
  const names = seatsOf(plan, 'here').map((colour) => [colour, nameIn(plan, colour)]);
  await playSetup({ ...setupOf(plan), first }, names);
}

/**
 * @param {Setup} setup
 * @param {[Colour, string][]} names Of the people at this device.
 */
export async function playSetup(setup, names) {
  fresh = await backend.createGame(setup, names);
  goToRoom(fresh.view.room);
}
