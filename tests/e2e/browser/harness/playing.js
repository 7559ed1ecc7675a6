// Playing on the game screen, as a person does.

export const ROLL = '[data-action="roll"][aria-disabled="false"]';
export const MOVE = '[data-move]';
export const ENDING = '.ending h2';

export const control = (page, action) => page.locator(`[data-action="${action}"]`).last();

/** Waits until the page wants something, and says what: 'roll', 'move', or 'nothing' at the end. */
export async function wanted(page) {
  const next = page.locator([ROLL, MOVE, ENDING].join()).first();
  const asks = (element) => (element.dataset.move ? 'move' : (element.dataset.action ?? 'nothing'));
  return next.evaluate(asks);
}

/** Taps the middle of what `locator` finds, without waiting for a piece to stop hopping. */
export async function tap(locator) {
  await locator.page().locator('body:not(.deaf)').waitFor({ state: 'attached' });
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().touchscreen.tap(x + width / 2, y + height / 2);
}

export const BY_TOUCH = {
  roll: (page) => tap(page.locator(ROLL)),
  move: (page) => tap(page.locator(MOVE).last()),
};

/** Rolls or moves once. */
export async function act(page, hand = BY_TOUCH) {
  await hand[await wanted(page)](page);
}

/** Gives the end card's heading. */
export async function playToTheEnd(page, hand = BY_TOUCH) {
  while ((await wanted(page)) !== 'nothing') {
    await act(page, hand);
  }
  return page.locator(ENDING).innerText();
}

/** The heading that the end of the game in `view` calls for. */
export function winnerIn({ seats, winner }) {
  return new RegExp(`^${seats[winner].character ?? seats[winner].name} wins!$`);
}
