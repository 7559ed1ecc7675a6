// What the first release did is in expected/. Programs and players rely on it, so when one of these
// tests fails, change the code and not the file.
//
// With COVECE_RECORD=1 the files are written instead of compared. That is for a new case, with
// COVECE naming the released program, and for network.test.js after a retraining.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { withReleasedBotNames } from './bot_names.js';

/** The text that was recorded under this name. */
function recorded(name, actual) {
  const file = new URL(`expected/${name}`, import.meta.url);
  if (process.env.COVECE_RECORD === '1') {
    mkdirSync(new URL('.', file), { recursive: true });
    writeFileSync(file, actual);
  }
  return readFileSync(file, 'utf8');
}

const isContainer = (value) => value !== null && typeof value === 'object';

/** `actual`, without the fields that `released` does not have. */
function withoutNewFields(actual, released) {
  if (!isContainer(actual) || !isContainer(released)) {
    return actual;
  }
  if (Array.isArray(actual)) {
    return actual.map((item, index) => withoutNewFields(item, released[index]));
  }
  const kept = Object.keys(actual).filter((key) => key in released);
  return Object.fromEntries(kept.map((key) => [key, withoutNewFields(actual[key], released[key])]));
}

function typeOf(value) {
  if (value === null) {
    return 'null';
  }
  return Array.isArray(value) ? 'array' : typeof value;
}

/** A line for each value within, such as `.log[].die number`. */
function fieldsOf(value, path) {
  const line = `${path} ${typeOf(value)}`;
  if (!isContainer(value)) {
    return [line];
  }
  const inner = Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
  return [line, ...inner];
}

export function expectText(name, text) {
  const released = recorded(`${name}.txt`, text);
  assert.equal(withReleasedBotNames(text, released), released);
}

/** Every released line is still there. New ones may come. */
export function expectLines(name, lines) {
  const text = [...new Set(lines)].sort().join('\n');
  const released = recorded(`${name}.txt`, `${text}\n`).trimEnd().split('\n');
  const missing = released.filter((line) => !lines.includes(line));
  assert.deepEqual(missing, []);
}

/** Every released field has its released value. New fields may come. */
export function expectValues(name, value) {
  const released = JSON.parse(recorded(`${name}.json`, `${JSON.stringify(value)}\n`));
  assert.deepEqual(withoutNewFields(value, released), released);
}

/** Every released field has its released type, in one of the values. New fields may come. */
export function expectFields(name, ...values) {
  const lines = values.flatMap((value) => fieldsOf(value, '$'));
  expectLines(name, lines);
}
