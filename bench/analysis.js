// How long the analysis board's answer takes as WebAssembly, over the choices of seeded games.
// COVECE=build/covece node bench/analysis.js [GAMES]

import { letBotsPlay, load } from '../tests/e2e/wasm/harness.js';

const TARGET_MS = 200;
const games = Number(process.argv[2] ?? 2);
const FOUR = ['red', 'blue', 'green', 'yellow'];
const SIX = [...FOUR, 'purple', 'black'];
const TABLES = {
  four: [FOUR, ''],
  'four in teams': [FOUR, 'teams=pairs'],
  six: [SIX, 'board=six'],
  'six in teams': [SIX, 'board=six teams=pairs'],
};

/** Every fifth position of a game, with the die that followed. */
function questions(module, [colours, rules], seed) {
  const seats = Object.fromEntries(colours.map((colour) => [colour, 'bot:greedy']));
  const { game } = letBotsPlay(module, module.ask('start', { ...seats, rules, seed }));
  const { log } = module.ask('replay', game);
  return log
    .slice(1)
    .map(({ die }, index) => ({ rules, die, position: log[index].position }))
    .filter((_, index) => index % 5 === 0);
}

/** Processor time, so that a busy machine does not count. */
function millisecondsFor(module, question) {
  const before = process.cpuUsage();
  module.ask('arrange', question);
  const { moves = [] } = module.ask('analyse', question);
  const { user, system } = process.cpuUsage(before);
  return moves.length > 1 ? [(user + system) / 1000] : [];
}

for (const kernel of ['simd', 'plain']) {
  const module = await load({ kernel });
  for (const [name, table] of Object.entries(TABLES)) {
    const times = Array.from({ length: games }, (_, game) => questions(module, table, game + 1))
      .flat()
      .flatMap((question) => millisecondsFor(module, question))
      .sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times.at(-1)];
    const figures = `median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms`;
    console.log(`${kernel}, ${name}: ${times.length} choices, ${figures}`);
    process.exitCode ||= Number(worst > TARGET_MS);
  }
}
