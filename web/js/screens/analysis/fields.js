// What is said of a position besides its pieces: the turn, the die, the colours and the rules.

import { tr } from '../../app/language.js';
import { colourName } from '../../app/names.js';
import { hasTeams, isForSix } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { boardColours, opposite } from '../../board/plans.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { choice } from '../../ui/choice.js';
import { toggle } from '../../ui/forms.js';
import { withValue } from '../rulebook.js';
import { ruleField } from '../setup/rule_fields.js';
import { houseRulesIn, withBoardAndTeams, withWord } from '../setup/seating.js';
import { teamsSwitch } from '../teams.js';
import { coloursOf, withColours, withPieces, withTurn } from './position.js';

/** @import { Arrangement, Question } from '../../backend/analysis.js' */
/** @import { Child } from '../../base/dom.js' */
/** @import { Colour } from '../../base/types.js' */
/** @import { Rulebook } from '../rulebook.js' */

/** @typedef {(changed: Partial<Question>) => unknown} Change */

/**
 * @param {Element} picture
 * @param {string} name
 */
const pictured = (picture, name) =>
  html('span', {}, picture, html('span', { class: 'unseen' }, name));

/**
 * @param {Arrangement} arrangement
 * @param {Change} change
 */
export function turnField({ position, playing, turn }, change) {
  /** @type {[Colour, Child][]} */
  const options = playing.map((colour) => [colour, pictured(pawnIcon(colour), colourName(colour))]);
  return choice('turn', tr('Whose turn'), options, /** @type {Colour} */ (turn), (colour) =>
    change({ position: withTurn(position, colour) }),
  );
}

/**
 * @param {Arrangement} arrangement
 * @param {(die: number) => unknown} choose
 */
export function dieField({ die }, choose) {
  /** @type {[number, Child][]} */
  const faces = [1, 2, 3, 4, 5, 6].map((face) => [face, pictured(dieFace(face), String(face))]);
  return choice('die', tr('The die shows'), faces, die, choose);
}

/**
 * Partners come and go together.
 * @param {Arrangement} arrangement
 * @param {Change} change
 */
function coloursField({ position, rules, pieces }, change) {
  const seated = coloursOf(position);
  const boxes = boardColours(isForSix(rules)).map((colour) => {
    const checked = seated.includes(colour);
    const side = hasTeams(rules) ? [colour, opposite(colour, isForSix(rules))] : [colour];
    const colours = checked ? seated.filter((one) => !side.includes(one)) : [...seated, ...side];
    const box = html('input', {
      type: 'checkbox',
      checked,
      disabled: colours.length === 0,
      'data-key': `plays-${colour}`,
      onchange: () => change({ position: withColours(position, colours, pieces) }),
    });
    return html('label', {}, box, pictured(pawnIcon(colour), colourName(colour)));
  });
  const legend = html('legend', {}, tr('Colours in the game'));
  return html('fieldset', { class: 'choice' }, legend, html('div', {}, ...boxes));
}

/**
 * The squares change with these two, so the pieces go back to their bases.
 * @param {Arrangement} arrangement
 * @param {Change} change
 */
function boardFields({ position, rules, pieces }, change) {
  const cleared = withPieces(position, {});
  /** @type {[number, string][]} */
  const counts = [1, 2, 3, 4].map((count) => [count, String(count)]);
  return [
    toggle('six', tr('Board for six'), '', isForSix(rules), (forSix) =>
      change({
        position: withColours(cleared, boardColours(forSix), pieces),
        rules: withWord(rules, 'board=six', forSix),
      }),
    ),
    choice('pieces', tr('Pieces'), counts, pieces, (count) =>
      change({ position: withColours(cleared, coloursOf(position), count) }),
    ),
  ];
}

/**
 * Missing partners join.
 * @param {Arrangement} arrangement
 * @param {Change} change
 */
function teamsField({ position, rules, pieces }, change) {
  const seated = coloursOf(position);
  const paired = [...seated, ...seated.map((colour) => opposite(colour, isForSix(rules)))];
  return teamsSwitch(hasTeams(rules), (on) =>
    change({
      position: on ? withColours(position, paired, pieces) : position,
      rules: withWord(rules, 'teams=pairs', on),
    }),
  );
}

/**
 * @param {Arrangement} arrangement
 * @param {Rulebook} book
 * @param {Change} change
 */
export function gameFields(arrangement, book, change) {
  const { rules } = arrangement;
  const withHouseRules = (/** @type {string} */ house) =>
    withBoardAndTeams(house, isForSix(rules), hasTeams(rules));
  const houseFields = book.house.map((rule) =>
    ruleField(rule, rules, (value) =>
      change({ rules: withHouseRules(withValue(book, houseRulesIn(rules), rule, value)) }),
    ),
  );
  return [
    coloursField(arrangement, change),
    ...boardFields(arrangement, change),
    teamsField(arrangement, change),
    ...houseFields,
  ];
}
