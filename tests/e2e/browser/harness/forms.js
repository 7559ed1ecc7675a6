// Filling in the screens that come before a game.

import { control } from './playing.js';

/** Makes a game of one piece a side that begins on START, on the set-up screen. */
export async function chooseShortGame(page) {
  await page.locator('label:has([data-key="pieces-1"])').click();
  await page.getByRole('switch', { name: 'Head start' }).check();
}

/** From the home screen to a lobby with three free seats. Gives the link for the others. */
export async function invite(page, name) {
  await control(page, 'friends').click();
  await page.getByLabel('Your name').fill(name);
  await control(page, 'invite').click();
  return page.getByLabel('Link', { exact: true }).inputValue();
}

/** Takes the seat that a lobby offers. */
export async function sitDown(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').waitFor({ state: 'hidden' });
}

/** Waits until a lobby lists `name` among its players. */
export function seated(page, name) {
  return page.getByRole('listitem').filter({ hasText: name }).waitFor();
}
