import assert from 'node:assert/strict';
import { PATH, putUnderPath } from './harness/caddy.js';
import { DESKTOP, HOME_HOST } from './harness/chromium.js';
import { invite, seated } from './harness/forms.js';
import { control, playToTheEnd } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

scenario('an invitation names the public URL, however the page was reached', async (world) => {
  await world.server.crash();
  world.server.flags = ['--public-url', 'https://covece.example.org'];
  await world.server.start();
  const page = await world.device('/', { baseURL: `http://${HOME_HOST}:${world.server.port}` });
  assert.match(await invite(page, 'Ana'), /^https:\/\/covece\.example\.org\/r\/\w+$/);
});

scenario('under a path, the page and a terminal meet, and the page is kept', async (world) => {
  const home = await putUnderPath(world);
  const ana = await world.device(home, { baseURL: home });
  const link = await invite(ana, 'Ana');
  assert.match(link, new RegExp(`^${home}/r/\\w+$`));
  assert.equal(ana.url(), link);
  world.terminal(['join', link, '--name', 'Baka', '--seat', 'blue']);
  await seated(ana, 'Baka');

  const cookie = await until('the cookie', async () => (await ana.context().cookies())[0]);
  assert.equal(cookie.path, `${PATH}/api/device`);
  assert.equal(
    await ana.evaluate('navigator.serviceWorker.ready.then((r) => r.scope)'),
    `${home}/`,
  );
  await ana.reload();
  await seated(ana, 'Baka');
  const manifest = await ana.locator('link[rel="manifest"]').evaluate(({ href }) => href);
  assert.equal(manifest, `${home}/manifest.webmanifest`);

  const television = await world.device(`${home}/tv`, { ...DESKTOP, baseURL: home });
  assert.equal(television.url(), `${home}/?tv`);
});

scenario('under a path, a seat moves to another device, which plays to the end', async (world) => {
  const home = await putUnderPath(world);
  const setup = { seats: { red: 'human', green: 'bot:easy' }, position: 'red=38 green=0 turn=red' };
  const room = await Room.started(world.server, setup, { red: 'Ana' });
  const first = await world.device(home + room.path('red'), { baseURL: home });
  await control(first, 'menu').click();
  await first.getByRole('button', { name: 'Move to another device' }).click();
  const link = new URL(await first.getByLabel('Link', { exact: true }).inputValue());
  await first.close();
  link.search = 'pace=instant';
  assert.ok(link.href.startsWith(`${home}/r/${room.id}`));
  await playToTheEnd(await world.device(link.href, { baseURL: home }));
});
