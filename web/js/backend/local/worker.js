// Answers wasm_calls.js, away from the page's own thread. It is bundled as js/worker.js.

import '../../base/polyfills.js';
import { Module } from './wasm_module.js';

/** @import { Fields } from './wasm_module.js' */

const SLICE_MS = 30;

// The smallest module with a vector in it: one type, of a function that takes a v128.
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(`../${name}`, import.meta.url));
  if (!response.ok) {
    throw new Error(`${name} did not arrive.`);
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

const loadModule = once(async () => {
  const kind = WebAssembly.validate(SIMD_PROBE) ? 'simd' : 'plain';
  const [code, kernel] = await Promise.all(['covece.wasm', `kernel-${kind}.wasm`].map(download));
  return Module.load(code, kernel);
});

const loadWeights = once(async () => {
  const module = await loadModule();
  module.takeWeights(await download('weights.bin'));
});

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
 * @param {number} id
 * @param {string} call
 * @param {Fields} fields
 */
async function answerTo(id, call, fields) {
  const module = await loadModule();
  let answer = module.ask(call, fields);
  if (answer.needs_weights) {
    await loadWeights();
    answer = module.ask(call, fields);
  }
  return answer.job ? review(module, answer.job, id) : answer;
}

addEventListener('message', async ({ data: { id, cancel, call, fields } }) => {
  if (cancel) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  const answer = await answerTo(id, call, fields).catch(() => ({ error: 'unreachable' }));
  wanted.delete(id);
  postMessage({ id, answer });
});

// Whichever call needs them tries again, and reports it.
loadWeights().catch(() => {});
