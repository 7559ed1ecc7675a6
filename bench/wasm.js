// The expert's time as WebAssembly against its native time, in the same seeded games.
// COVECE=build/covece node bench/wasm.js [GAMES]

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { letBotsPlay, load, playNatively } from '../tests/e2e/wasm/harness.js';

const TARGET = 5;
const TICKS_A_SECOND = 100;
const games = Number(process.argv[2] ?? 3);

// Processor time outside the kernel, so that neither saving nor a busy machine counts. Linux only.
const ownSeconds = () => process.cpuUsage().user / 1e6;
function childrensSeconds() {
  const fields = readFileSync('/proc/self/stat', 'utf8').replace(/.*\) /, '').split(' ');
  return Number(fields[13]) / TICKS_A_SECOND;
}

const modules = { simd: await load(), plain: await load({ kernel: 'plain' }) };
const seconds = { native: 0, simd: 0, plain: 0 };
for (let seed = 1; seed <= games; seed++) {
  const setup = { red: 'bot:expert', green: 'bot:expert', seed };
  seconds.native -= childrensSeconds();
  const record = playNatively(setup);
  seconds.native += childrensSeconds();
  for (const [kind, module] of Object.entries(modules)) {
    seconds[kind] -= ownSeconds();
    const { game } = letBotsPlay(module, module.ask('start', setup));
    seconds[kind] += ownSeconds();
    assert.equal(game.record, record);
  }
}
for (const [kind, spent] of Object.entries(seconds)) {
  console.log(
    `${kind}: ${spent.toFixed(2)} s, ${(spent / seconds.native).toFixed(1)} times native`,
  );
}
process.exitCode = seconds.simd / seconds.native <= TARGET ? 0 : 1;
