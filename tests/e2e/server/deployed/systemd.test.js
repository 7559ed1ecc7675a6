// The systemd unit.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Operated } from '../operated.js';

const UNIT = readFileSync(
  new URL('../../../../packaging/systemd/covece.service', import.meta.url),
  'utf8',
);

const analyze = (...words) => spawnSync('systemd-analyze', words, { encoding: 'utf8' });
const skip = !analyze('--help').stdout?.includes('--offline') && 'no recent systemd-analyze';

test('systemd finds the unit sound and well confined', { skip }, async (t) => {
  const server = await Operated.open(t);
  const unit = join(server.home, 'covece.service');
  writeFileSync(unit, UNIT.replace('ExecStart=covece', `ExecStart="${process.env.COVECE}"`));
  const verified = analyze('verify', '--man=no', unit);
  assert.equal(verified.status, 0, verified.stderr);
  assert.doesNotMatch(verified.stderr, /covece/);
  const secure = analyze('security', '--offline=true', '--threshold=15', unit);
  assert.equal(secure.status, 0, secure.stdout);
});
