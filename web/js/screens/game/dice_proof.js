// Works a game's dice out again from its secret, and tests them against what this device saw.
// docs/playing/dice.md gives the scheme.

/** @import { SeenCommitment } from '../../backend/room_storage.js' */
/** @import { Colour, View } from '../../base/types.js' */

/** The largest multiple of six in a byte: what is below it gives each face equally often. */
const FAIR_BYTES = 252;

/**
 * @typedef {{kind: 'true', rolls: number}
 *   | {kind: 'die', roll: number, colour: Colour, shown: number, due: number}
 *   | {kind: 'secret' | 'opening' | 'short' | 'unverifiable'}} Finding
 */

/**
 * @param {string} record As a room writes it.
 * @param {string} key
 */
const header = (record, key) => new RegExp(`^${key}: (.*)$`, 'm').exec(record)?.[1] ?? '';

/** @param {string} record */
function rollsIn(record) {
  return Array.from(record.matchAll(/^(red|blue|green|yellow) (\d)/gm), ([, colour, die]) => ({
    colour: /** @type {Colour} */ (colour),
    die: Number(die),
  }));
}

/** @param {ArrayBuffer} bytes */
const toHex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/**
 * @param {Uint8Array<ArrayBuffer>} secret
 * @param {string} salts
 * @returns {Promise<(run: string) => Promise<number>>} Gives the next die of a run, such as `red`.
 */
async function diceFrom(secret, salts) {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', secret, algorithm, false, ['sign']);
  /** @type {Record<string, number>} */
  const thrown = {};
  return async (run) => {
    thrown[run] = (thrown[run] ?? 0) + 1;
    const text = new TextEncoder().encode(`${run}:${thrown[run]}:${salts}`);
    const bytes = new Uint8Array(await crypto.subtle.sign('HMAC', key, text));
    return ((bytes.find((byte) => byte < FAIR_BYTES) ?? 0) % 6) + 1;
  };
}

/**
 * @param {string} record
 * @param {Pick<View, 'rolls' | 'opening'>} view The game as it ended.
 * @param {SeenCommitment | undefined} seen
 * @returns {Promise<Finding>} The first thing that is wrong, if anything is.
 */
export async function checkDice(record, view, seen) {
  if (!/^[0-9a-f]{64}$/.test(header(record, 'secret'))) {
    return { kind: 'unverifiable' };
  }
  const secret = fromHex(header(record, 'secret'));
  const commit = toHex(await crypto.subtle.digest('SHA-256', secret));
  if (commit !== header(record, 'commit') || (seen && commit !== seen.commit)) {
    return { kind: 'secret' };
  }
  const nextDie = await diceFrom(secret, header(record, 'salts'));
  const rolls = rollsIn(record);
  for (const [index, { colour, die }] of rolls.entries()) {
    const due = await nextDie(colour);
    if (die !== due) {
      return { kind: 'die', roll: index + 1, colour, shown: die, due };
    }
  }
  for (const { die } of view.opening) {
    if (die !== (await nextDie('opening'))) {
      return { kind: 'opening' };
    }
  }
  return rolls.length < view.rolls ? { kind: 'short' } : { kind: 'true', rolls: rolls.length };
}

/**
 * How much this device can vouch for. One salt of ours is enough to spoil any prepared dice,
 * and a second may have come too late to be taken.
 * @param {string} record
 * @param {SeenCommitment | undefined} seen
 * @returns {'salted' | 'dropped' | 'unsalted' | 'late'}
 */
export function ourPart(record, seen) {
  if (!seen || seen.late) {
    return 'late';
  }
  if (seen.salts.length === 0) {
    return 'unsalted';
  }
  const taken = header(record, 'salts').split(',');
  return seen.salts.some((salt) => taken.includes(salt)) ? 'salted' : 'dropped';
}
