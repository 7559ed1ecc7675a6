// Replays, reviews and checks from the server. The screens get them through ../index.js.

import { language } from '../../app/language.js';
import { Refusal } from '../refusal.js';
import { apiAddress, apiHeaders } from './request.js';

/** @import { Check, Witness } from '../../base/check_types.js' */
/** @import { ReviewOptions, Source } from '../../base/review_types.js' */

/**
 * @param {'review' | 'replay' | 'check'} kind
 * @param {Source} source
 * @param {string} query More parameters, each after an &.
 * @param {AbortSignal} [signal]
 */
async function ask(kind, source, query, signal) {
  const isSent = 'bytes' in source;
  const path = isSent
    ? `${kind}?lang=${language()}`
    : `rooms/${source.room}/${kind}?game=${source.game}`;
  const response = await fetch(apiAddress(`${path}&progress=1${query}`), {
    method: isSent ? 'POST' : 'GET',
    headers: apiHeaders(),
    body: isSent ? source.bytes : undefined,
    cache: 'no-store',
    signal,
  });
  if (response.ok) {
    return response;
  }
  // A proxy may refuse a large body with a page of its own.
  const { error, message } =
    response.status === 413 ? { error: 'too_large', message: '' } : await response.json();
  throw Object.assign(new Refusal(error), isSent && error === 'malformed' ? { message } : {});
}

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let pending = '';
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = decoder.decode(part.value, { stream: true }).split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * @param {'review' | 'replay' | 'check'} kind
 * @param {Source} source
 * @param {ReviewOptions & {query?: string}} [options]
 * @returns {Promise<any>}
 */
export async function fetchAnswer(kind, source, { signal, onProgress, query = '' } = {}) {
  try {
    const response = await ask(kind, source, query, signal);
    if (response.headers.get('Content-Type') === 'application/json') {
      return await response.json();
    }
    let last;
    for await (last of linesOf(response)) {
      if ('progress' in last) {
        onProgress?.(last.progress);
      }
    }
    if ('seats' in last) {
      return last;
    }
  } catch (error) {
    if (error instanceof Refusal) {
      throw error;
    }
  }
  throw new Refusal('unreachable');
}

/**
 * @param {Blob} bytes
 * @param {Witness} [witness] It has only digits, letters and commas, which need no escaping.
 * @returns {Promise<Check>}
 */
export function checkRecord(bytes, witness = {}) {
  const given = Object.entries(witness).filter(([, value]) => value !== undefined);
  const query = given.map(([key, value]) => `&${key}=${value}`).join('');
  return fetchAnswer('check', { bytes }, { query });
}
