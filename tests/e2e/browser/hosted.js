import assert from 'node:assert/strict';
import { HOME_HOST } from './harness/chromium.js';
import { invite } from './harness/forms.js';
import { scenario } from './harness/scenario.js';

scenario('an invitation names the public URL, however the page was reached', async (world) => {
  await world.server.crash();
  world.server.flags = ['--public-url', 'https://covece.example.org'];
  await world.server.start();
  const page = await world.device('/', { baseURL: `http://${HOME_HOST}:${world.server.port}` });
  assert.match(await invite(page, 'Ana'), /^https:\/\/covece\.example\.org\/r\/\w+$/);
});
