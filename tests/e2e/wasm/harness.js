// The program that COVECE names, and the module from a site that it writes.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Module } from '../../../web/js/backend/local/wasm_module.js';

const program = resolve(process.env.COVECE);
export const scratch = mkdtempSync(join(tmpdir(), 'covece-wasm-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function covece(args, input = '') {
  // The module has no tables of exact values.
  const env = { HOME: scratch, LC_ALL: 'C.UTF-8', COVECE_NO_TABLES: '1' };
  return spawnSync(program, args, { cwd: scratch, env, input, encoding: 'utf8' });
}

export const read = (path) => readFileSync(join(scratch, path));

covece(['site', 'site']);

const [VERSION] = readdirSync(join(scratch, 'site/app'));
export const readVersioned = (name) => read(`site/app/${VERSION}/${name}`);

export const loadFirst = () => Module.loadFirst(readVersioned('first.wasm'));

export async function load({ kernel = 'simd', weights = true } = {}) {
  const module = await Module.load(
    readVersioned('covece.wasm'),
    readVersioned(`kernel-${kernel}.wasm`),
  );
  if (weights) {
    module.takeWeights(readVersioned('weights.bin'));
    module.takeWeights(readVersioned('six-and-teams.bin'));
  }
  return module;
}

export function letBotsPlay(module, outcome) {
  while (outcome.botPending) {
    outcome = module.ask('advance', outcome.game);
  }
  return outcome;
}

/** The record that the terminal leaves of a game with these fields for flags. */
export function playNatively(fields, input) {
  const flags = Object.entries(fields).flatMap(([key, value]) =>
    value === true ? [`--${key.replace('_', '-')}`] : [`--${key}`, String(value)],
  );
  rmSync(join(scratch, 'game.covece'), { force: true });
  covece(['play', '--plain', '--pace', 'instant', '--record', 'game.covece', ...flags], input);
  return read('game.covece').toString();
}
