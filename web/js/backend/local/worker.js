// Answers wasm_calls.js, away from the page's own thread. It is bundled as js/worker.js.

import '../../base/polyfills.js';
import { LeftOut, Module } from './wasm_module.js';

/** @import { Fields } from './wasm_module.js' */

const SLICE_MS = 30;

// The smallest module with a vector in it: one type, of a function that takes a v128.
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

/** One that is more than a lost connection. Its message is a Refusal's code. */
class Failure extends Error {}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(`../${name}`, import.meta.url));
  if (!response.ok) {
    throw response.status === 404
      ? new Failure('other_version')
      : new Error(`${name} did not arrive.`);
  }
  return response.arrayBuffer();
}

/**
 * Does `work` once, or again if it failed.
 * @template T
 * @param {() => Promise<T>} work
 */
function once(work) {
  /** @type {Promise<T> | undefined} */
  let result;
  return () =>
    (result ??= work().catch((error) => {
      result = undefined;
      throw error;
    }));
}

/** @type {(code?: ArrayBuffer) => void} */
let takeFirst;
/** The page has preloaded it, and sends nothing if that failed. @type {Promise<ArrayBuffer | undefined>} */
const firstFromPage = new Promise((done) => (takeFirst = done));
const downloadFirst = once(async () => (await firstFromPage) ?? download('first.wasm'));
const newFirst = () => once(async () => Module.loadFirst(await downloadFirst()));
let loadFirst = newFirst();
let hasWhole = false;

const loadModule = once(async () => {
  const kind = WebAssembly.validate(SIMD_PROBE) ? 'simd' : 'plain';
  const [code, kernel] = await Promise.all(['covece.wasm', `kernel-${kind}.wasm`].map(download));
  const module = await Module.load(code, kernel);
  hasWhole = true;
  return module;
});

/** @type {Record<string, () => Promise<void>>} */
const weightsLoaders = {};

/** @param {string} [file] The module names it, unless it is the usual game's. */
function loadWeights(file = 'weights.bin') {
  weightsLoaders[file] ??= once(async () => {
    const module = await loadModule();
    module.takeWeights(await download(file));
  });
  return weightsLoaders[file]();
}

/** @type {Set<number>} The calls whose answers are still wanted. */
const wanted = new Set();

/**
 * @param {Module} module
 * @param {number} job
 * @param {number} id
 */
async function review(module, job, id) {
  try {
    let pauseAt = performance.now() + SLICE_MS;
    let answer = module.stepReview(job);
    while ('progress' in answer && wanted.has(id)) {
      if (performance.now() > pauseAt) {
        postMessage({ id, progress: answer.progress });
        await new Promise((done) => setTimeout(done));
        pauseAt = performance.now() + SLICE_MS;
      }
      answer = module.stepReview(job);
    }
    return answer;
  } finally {
    module.freeReview(job);
  }
}

/**
 * Gives nothing where only the whole module can answer.
 * @param {string} call
 * @param {Fields} fields
 */
async function askFirst(call, fields) {
  const first = await loadFirst();
  try {
    const answer = first.ask(call, fields);
    return answer.needs_weights ? undefined : answer;
  } catch (error) {
    if (!(error instanceof LeftOut)) {
      throw error;
    }
    loadFirst = newFirst();
    return undefined;
  }
}

/**
 * @param {number} id
 * @param {string} call
 * @param {Fields} fields
 */
async function answerTo(id, call, fields) {
  if (call === 'load-all') {
    await loadWeights();
    return {};
  }
  const early = hasWhole ? undefined : await askFirst(call, fields);
  if (early) {
    return early;
  }
  const module = await loadModule();
  let answer = module.ask(call, fields);
  if (answer.needs_weights) {
    await loadWeights(answer.file).catch((error) => {
      throw call === 'start' && !(error instanceof Failure) ? new Failure('no_weights') : error;
    });
    answer = module.ask(call, fields);
  }
  return answer.job ? review(module, answer.job, id) : answer;
}

addEventListener('message', async ({ data: { id, cancel, call, fields, first } }) => {
  if (id === undefined) {
    takeFirst(first);
    return;
  }
  if (cancel) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  const answer = await answerTo(id, call, fields).catch((error) => ({
    error: error instanceof Failure ? error.message : 'unreachable',
  }));
  wanted.delete(id);
  postMessage({ id, answer });
});

// The first call tries again, and reports it.
loadFirst().catch(() => {});
