// What the game asks of this device: an answer to a proposal, or a stand-in for a missing player.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { laterRollsInWords, planInWords } from './undo.js';

/** @import { Colour, Presence, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */

/** @typedef {(action: string, fields?: object, seat?: Colour) => unknown} Act */

/**
 * @param {'undo' | 'end'} action
 * @param {string} name
 */
export const askedInWords = (action, name) =>
  action === 'undo'
    ? tr('{name} asks to take a move back.', { name })
    : tr('{name} asks to end the game.', { name });

/**
 * Who asks for what, and all that would go.
 * @param {NonNullable<View['proposal']>} proposal
 * @param {View} view
 */
function proposalInWords({ action, by, undo }, view) {
  const name = nameAmong(view.seats, by);
  if (undo?.kind === 'number') {
    const asked = tr('{name} says that the {die} was a wrong number.', { name, die: undo.die });
    return `${asked} ${laterRollsInWords(undo, view)}`;
  }
  return `${askedInWords(action, name)} ${undo ? planInWords(undo, view) : ''}`;
}

/**
 * A proposal that waits for this device.
 * @param {View} view
 * @param {Colour[]} mine
 * @param {Act} act
 * @returns {Notice | null}
 */
export function questionNotice(view, mine, act) {
  const { proposal } = view;
  const asked = proposal?.waiting.find((colour) => mine.includes(colour));
  if (!proposal || !asked) {
    return null;
  }
  return {
    text: proposalInWords(proposal, view),
    answers: [
      [tr('Agree'), () => act(proposal.action, {}, asked)],
      [tr('Refuse'), () => act('decline', {}, asked)],
    ],
  };
}

/**
 * A proposal that waits for others.
 * @param {View} view
 * @param {Colour[]} mine
 * @param {Act} act
 * @returns {Notice | null}
 */
export function proposalNotice({ proposal, seats }, mine, act) {
  if (!proposal) {
    return null;
  }
  const names = proposal.waiting.map((colour) => nameAmong(seats, colour)).join(', ');
  const text = tr('Waiting for an answer: {names}', { names });
  return mine.includes(proposal.by)
    ? { text, answers: [[tr('Never mind'), () => act('decline', {}, proposal.by)]] }
    : { text: `${askedInWords(proposal.action, nameAmong(seats, proposal.by))} ${text}` };
}

/**
 * @param {View} view
 * @param {Colour[]} mine
 * @param {Act} act
 * @returns {Notice | null}
 */
export function reclaimNotice({ seats, phase }, mine, act) {
  const lent = mine.find((colour) => seats[colour]?.stand_in);
  if (!lent || phase === 'over') {
    return null;
  }
  return {
    text: tr('A bot is playing for you.'),
    answers: [[tr('Take my seat back'), () => act('reclaim', {}, lent)]],
  };
}

/**
 * @param {View} view
 * @param {Colour} colour
 * @param {Presence} presence
 */
function missingInWords({ seats, proposal }, colour, presence) {
  const name = nameAmong(seats, colour);
  if (presence.seats[colour] === 'gone') {
    return tr('{name} is not here.', { name });
  }
  return proposal
    ? tr('{name} has not answered for a while.', { name })
    : tr('{name} has not played for a while.', { name });
}

/**
 * @param {View} view
 * @param {Colour[]} mine
 * @param {Presence | null} presence
 * @param {Act} act
 * @returns {Notice | null}
 */
export function standInNotice(view, mine, presence, act) {
  const missed = view.waiting_for.find(
    (colour) => presence?.replaceable.includes(colour) && !mine.includes(colour),
  );
  if (!presence || !missed || mine.length === 0 || view.phase === 'over') {
    return null;
  }
  return {
    text: missingInWords(view, missed, presence),
    answers: [[tr('Let a bot stand in'), () => act('stand-in', { seat: missed })]],
  };
}
