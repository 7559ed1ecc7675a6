// The game's C, as WebAssembly in a worker. It keeps nothing between calls: a game goes in, and the
// next one comes out.

import { FILES } from '../../app/environment.js';
import { language } from '../../app/language.js';
import { Refusal } from '../refusal.js';

/** @import { Check, Witness } from '../../base/check_types.js' */
/** @import { Replay, Review, ReviewOptions } from '../../base/review_types.js' */
/** @import { Colour, UndoPlan } from '../../base/types.js' */
/** @import { Setup } from '../index.js' */

/**
 * @typedef {object} Game All that has to be saved.
 * @property {string} record As the terminal saves it, with the dice's secret.
 * @property {string} opening The dice that were rolled for who starts, which no record holds.
 */

/**
 * @typedef {object} Outcome
 * @property {Game} game
 * @property {any} view The server's view with its `log` and `reset`, but without `room`, `code`,
 *   `rev`, `game`, `head_start` and `hints`, which are the caller's. There is no lobby.
 * @property {boolean} botPending Send `advance` until it is false.
 */

/**
 * @typedef {object} Action Whoever is to play does it, and nobody's consent is asked.
 * @property {'roll' | 'move' | 'advance' | 'undo' | 'redo' | 'end' | 'rematch'} action
 * @property {number} [die] With a real die.
 * @property {string} [move]
 * @property {boolean} [choice] For `undo`: skip forced moves.
 * @property {boolean} [wrong_number] For `undo`: take back what a real die showed.
 */

/** @typedef {{done: (answer: any) => void, fail: (error: Error) => void} & ReviewOptions} Waiting */

/** @type {Map<number, Waiting>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;

/** @param {MessageEvent} event */
function onMessage({ data: { id, progress, answer } }) {
  const call = waiting.get(id);
  if (!answer) {
    call?.onProgress?.(progress);
    return;
  }
  waiting.delete(id);
  if (answer.error) {
    const words = answer.message ? { message: answer.message } : {};
    call?.fail(Object.assign(new Refusal(answer.error), words));
  } else {
    call?.done(answer);
  }
}

// The next call starts a new worker.
function onBroken() {
  worker?.terminate();
  worker = undefined;
  waiting.forEach((call) => call.fail(new Refusal('unreachable')));
  waiting.clear();
}

/** @param {Worker} receiver Only the page can get at what index.html has preloaded. */
async function sendFirstModule(receiver) {
  const first = await fetch(new URL('first.wasm', FILES))
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  receiver.postMessage({ first });
}

/** Starts the worker and its downloads. Any call does so, but this may come sooner. */
export function warmUp() {
  if (!worker) {
    worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    worker.addEventListener('message', onMessage);
    worker.addEventListener('error', onBroken);
    void sendFirstModule(worker);
  }
  return worker;
}

/**
 * It rejects with a Refusal. One that is `malformed` says why, in the player's language.
 * @param {string} call
 * @param {Record<string, unknown>} fields
 * @param {ReviewOptions} [options]
 * @returns {Promise<any>}
 */
export function ask(call, fields, options = {}) {
  const id = ++lastId;
  const { signal } = options;
  return new Promise((done, fail) => {
    const giveUp = () => {
      worker?.postMessage({ id, cancel: true });
      waiting.delete(id);
      fail(new Refusal('unreachable'));
    };
    if (signal?.aborted) {
      giveUp();
      return;
    }
    signal?.addEventListener('abort', giveUp, { once: true });
    waiting.set(id, { done, fail, ...options });
    warmUp().postMessage({ id, call, fields: { ...fields, language: language() } });
  });
}

/** Fetches the whole module and the usual weights, which otherwise come when a call needs them. */
export const loadAll = () => ask('load-all', {});

/**
 * A new game, already begun.
 * @param {Setup} setup
 * @param {[Colour, string][]} names Of every `human` seat.
 * @returns {Promise<Outcome>}
 */
export function start({ seats, ...rest }, names) {
  return ask('start', { ...rest, ...seats, ...Object.fromEntries(names) });
}

/**
 * Shows a saved game, or takes in a record in any form that the terminal reads. The log has the
 * latest rolls. A record without a secret gets one, so save the outcome.
 * @param {{record: string | BufferSource, opening?: string, file?: string}} game With `file`, a
 *   refusal begins with that name and the line, as in the terminal.
 * @returns {Promise<Outcome>}
 */
export const open = (game) => ask('open', game);

/**
 * The log has what the action played; after `undo`, `redo` and `rematch` it is a `reset`.
 * @param {Game} game
 * @param {Action} action
 * @returns {Promise<Outcome>}
 */
export const act = (game, { action, die, move, choice, wrong_number }) =>
  ask(action, { ...game, die, move, choice, wrong_number });

/**
 * @param {Game} game
 * @param {UndoPlan['kind']} kind
 * @returns {Promise<UndoPlan>}
 */
export const planUndo = (game, kind) => ask('plan-undo', { ...game, kind });

/**
 * The server's hint, without `rev`.
 * @param {Game} game
 */
export const hint = (game) => ask('hint', game);

/**
 * The server's chances, without `rev`.
 * @param {Game} game
 * @param {number} [from]
 */
export const chances = (game, from) => ask('chances', { ...game, from });

/**
 * @param {Setup} setup
 * @returns {Promise<import('../../base/types.js').Estimate>}
 */
export function estimate({ seats, ...rest }) {
  return ask('estimate', { ...rest, ...seats });
}

/**
 * @param {Setup} setup
 * @returns {Promise<Partial<Record<Colour, number>>>}
 */
export async function startChances({ seats, ...rest }) {
  return (await ask('start-chances', { ...rest, ...seats })).chances;
}

/** @returns {Promise<string[]>} The bots' levels to offer. */
export const levels = async () => (await ask('levels', {})).bots;

/**
 * @param {string | BufferSource} record
 * @param {ReviewOptions} [options]
 * @returns {Promise<Replay>}
 */
export const replay = (record, options) => ask('replay', { record }, options);

/**
 * @param {Blob} record
 * @param {Witness} [witness]
 * @returns {Promise<Check>}
 */
export const check = async (record, witness) =>
  ask('check', { ...witness, record: await record.arrayBuffer() });

/**
 * It is worked out in slices, between which other calls are answered.
 * @param {string | BufferSource} record
 * @param {ReviewOptions} [options]
 * @returns {Promise<Review>}
 */
export const review = (record, options) => ask('review', { record }, options);
