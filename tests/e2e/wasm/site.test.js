import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { covece, read, scratch } from './harness.js';

const at = (path) => join(scratch, path);
const filesOf = (folder) =>
  read(`${folder}/covece-site.txt`).toString().trim().split('\n').slice(1);

test('what the usual game downloads is at most 450 kB compressed', (context) => {
  // A device fetches one language, and Cyrillic is the largest.
  const unneeded = /six-and-teams\.bin$|\/(first|later|rulebook)\/(?!sr-Cyrl|en)[^/]+$/;
  const usual = filesOf('site').filter((file) => !unneeded.test(file));
  const sizes = usual.map((file) => gzipSync(read(`site/${file}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes in ${sizes.length} files`);
  assert.ok(total <= 450_000, `${total} bytes`);
});

test('the service worker keeps every file, and the same site has the same version', () => {
  const script = read('site/service-worker.js').toString();
  const left = filesOf('site').filter((file) => !script.includes(`'./${file}'`));
  assert.deepEqual(left, ['covece-site.txt', 'index.html', 'service-worker.js']);
  assert.equal(covece(['site', 'deep/er/']).status, 0);
  assert.equal(read('deep/er/service-worker.js').toString(), script);
});

test('its own folder is written anew, without what an older version had', () => {
  covece(['site', 'own']);
  fs.appendFileSync(at('own/covece-site.txt'), 'old/gone.js\n');
  fs.mkdirSync(at('own/old'));
  fs.writeFileSync(at('own/old/gone.js'), '');
  fs.writeFileSync(at('own/index.html'), '');
  assert.equal(covece(['site', 'own']).status, 0);
  assert.ok(!fs.existsSync(at('own/old')));
  assert.match(read('own/index.html').toString(), /<html data-offline/);
});

test('a folder is still its own when a full disk left the list empty', () => {
  fs.mkdirSync(at('begun'));
  fs.writeFileSync(at('begun/covece-site.txt'), 'mine');
  assert.match(covece(['site', 'begun']).stderr, /other files, such as covece-site.txt/);
  fs.writeFileSync(at('begun/covece-site.txt'), '');
  assert.equal(covece(['site', 'begun']).status, 0);
  assert.deepEqual(filesOf('begun'), filesOf('site'));
});

test('a folder with other files is refused, and left as it is', () => {
  fs.mkdirSync(at('theirs'));
  fs.writeFileSync(at('theirs/index.html'), 'mine');
  assert.match(covece(['site', 'theirs']).stderr, /other files, such as index.html/);
  assert.equal(covece(['site', 'theirs/index.html']).status, 1);
  assert.deepEqual(fs.readdirSync(at('theirs')), ['index.html']);

  covece(['site', 'mixed']);
  fs.writeFileSync(at('mixed/app/notes.txt'), 'mine');
  assert.match(covece(['site', 'mixed']).stderr, /such as app\/notes.txt/);
  assert.ok(filesOf('mixed').every((file) => fs.existsSync(at(`mixed/${file}`))));

  covece(['site', 'linked']);
  fs.rmSync(at('linked/index.html'));
  fs.symlinkSync(at('theirs/index.html'), at('linked/index.html'));
  assert.equal(covece(['site', 'linked']).status, 1);
  assert.equal(read('theirs/index.html').toString(), 'mine');
});
