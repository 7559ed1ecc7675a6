// A record that comes back from the terminal or another device, beside the save that it came from.

import { readSaves } from './saves.js';
import { recordIn } from './views.js';
import * as wasm from './wasm_calls.js';

/** @import { Save } from './saves.js' */

/** If more than this is missing for each undo, the other copy has probably been played on. */
const ROLLS_AN_UNDO = 12;

/** @param {string} record As the module writes it. */
const rollsIn = (record) => record.split('\n\n')[1]?.trimEnd() ?? '';

/** @param {string} record */
const undosIn = (record) => Number(/^undos: (\d+)$/m.exec(record)?.[1] ?? 0);

/** @param {string} record */
const hasNewDice = (record) => /^spare-secret:/m.test(record);

/**
 * How many rolls of `earlier` are not in `later`. A roll that waits for its move is there.
 * @param {string} later
 * @param {string} earlier
 */
function rollsMissing(later, earlier) {
  const [now, before] = [later, earlier].map((record) => rollsIn(record).match(/.+/g) ?? []);
  const parting = before.findIndex((roll, index) => !`${now[index]} `.startsWith(`${roll} `));
  return parting < 0 ? 0 : before.length - parting;
}

/**
 * Whether `later` is what became of `earlier`. Two copies that each went their own way are neither.
 * @param {string} later
 * @param {string} earlier Of the same game.
 */
export function follows(later, earlier) {
  if (hasNewDice(later) !== hasNewDice(earlier)) {
    return false;
  }
  const moreUndos = undosIn(later) - undosIn(earlier);
  if (moreUndos === 0 && rollsIn(later) === rollsIn(earlier)) {
    return /^ended:/m.test(later) || !/^ended:/m.test(earlier);
  }
  return rollsMissing(later, earlier) <= ROLLS_AN_UNDO * moreUndos;
}

/**
 * For a game of a real die that began in the terminal, and so has no identity.
 * @param {string} a
 * @param {string} b
 */
function beginAlike(a, b) {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return a === b || (rollsIn(shorter) !== '' && longer.startsWith(shorter.trimEnd()));
}

/**
 * The saves that hold this game, and which of their games it is.
 * @param {wasm.Outcome} outcome
 * @returns {Promise<{save: Save, game: number, record: string}[]>}
 */
export async function copiesOf({ game: { record: text }, view }) {
  const { identity } = await wasm.replay(text);
  /** @param {string} record */
  const hasIdentity = async (record) =>
    record.includes(view.commit ?? 'game-id:') &&
    (await wasm.replay(record).catch(() => null))?.identity === identity;
  const copies = [];
  for (const save of await readSaves()) {
    for (const [index, record] of [...save.earlier, save.record].entries()) {
      const game = index + 1;
      if (identity ? await hasIdentity(recordIn(save, game)) : beginAlike(record, text)) {
        copies.push({ save, game, record });
      }
    }
  }
  return copies;
}
