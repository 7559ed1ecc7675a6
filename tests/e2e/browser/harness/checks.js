// What every screen is checked for. Each check gives a list of what is wrong.

import axe from 'axe-core';

/** Runs in the page. A colour that is still fading in would be judged as it is at that moment. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) {
      animation.finish();
    }
  }
}

/** All of axe-core's default rules, in the light theme and the dark. */
export async function axeViolations(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) {
    await page.evaluate(axe.source);
  }
  const found = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme="${colorScheme}"]`).waitFor({ state: 'attached' });
    await page.evaluate(finishAnimations);
    const options = { resultTypes: ['violations'], preload: false };
    const violations = await page.evaluate(
      async (options) => (await globalThis.axe.run(options)).violations,
      options,
    );
    for (const { id, nodes } of violations) {
      found.push(`${colorScheme}: ${id} at ${nodes.map(({ target }) => target).join(', ')}`);
    }
  }
  return found;
}

/** Runs in the page. */
function findOverflow({ width, height, parts }) {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > width ? ['it scrolls sideways'] : [];
  if (parts.length > 0 && scrollHeight > height) {
    found.push('it scrolls');
  }
  for (const part of parts) {
    const { left, top, right, bottom } = document.querySelector(part).getBoundingClientRect();
    if (right === left || left < 0 || top < 0 || right > width || bottom > height) {
      found.push(`${part} is not all in view`);
    }
  }
  return found;
}

/** No screen scrolls sideways. One with `parts` shows all of them, and does not scroll at all. */
export async function overflow(page, parts = []) {
  await page.evaluate(finishAnimations);
  return page.evaluate(findOverflow, { ...page.viewportSize(), parts });
}
