// What a room asks of this device: an answer to a proposal, or a stand-in for an absent player.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';

/** @import { Colour, Presence, View } from '../../base/types.js' */
/** @import { Notice } from './notices.js' */

/** @typedef {(action: string, fields?: object, seat?: Colour) => unknown} Act */

/**
 * @param {View} view
 * @param {Colour[]} mine
 * @param {Act} act
 * @returns {Notice | null}
 */
function proposalNotice({ proposal, seats }, mine, act) {
  if (!proposal) {
    return null;
  }
  const asked = proposal.waiting.find((colour) => mine.includes(colour));
  if (!asked) {
    const names = proposal.waiting.map((colour) => nameAmong(seats, colour)).join(', ');
    const text = tr('Waiting for an answer: {names}', { names });
    return {
      text,
      answers: mine.includes(proposal.by) ? [[tr('Never mind'), () => act('decline')]] : [],
    };
  }
  const name = nameAmong(seats, proposal.by);
  return {
    text:
      proposal.action === 'undo'
        ? tr('{name} asks to take a move back.', { name })
        : tr('{name} asks to end the game.', { name }),
    answers: [
      [tr('Agree'), () => act(proposal.action, {}, asked)],
      [tr('Refuse'), () => act('decline', {}, asked)],
    ],
  };
}

/**
 * What the room needs from this device just now, if anything.
 * @param {View} view
 * @param {Colour[]} mine
 * @param {Presence | null} presence
 * @param {Act} act
 * @returns {Notice | null}
 */
export function roomNotice(view, mine, presence, act) {
  const { seats, turn, proposal } = view;
  if (turn === null) {
    return proposalNotice(view, mine, act);
  }
  const lent = mine.find((colour) => seats[colour]?.stand_in);
  if (lent) {
    return {
      text: tr('A bot is playing for you.'),
      answers: [[tr('Take my seat back'), () => act('reclaim', {}, lent)]],
    };
  }
  const missed = view.waiting_for.find(
    (colour) => presence?.replaceable.includes(colour) && !mine.includes(colour),
  );
  if (missed && mine.length > 0 && !proposal?.waiting.some((colour) => mine.includes(colour))) {
    return {
      text: tr('{name} is not here.', { name: nameAmong(seats, missed) }),
      answers: [[tr('Let a bot stand in'), () => act('stand-in', { seat: missed })]],
    };
  }
  return proposalNotice(view, mine, act);
}
