// The focus on a big screen: where it starts, and where an arrow takes it.

import { screenRoot } from '../../ui/screen.js';

/** @typedef {[x: number, y: number]} Direction */

const CONTROLS = 'button:enabled:not(.on-focus), a[href], input:enabled, select:enabled, summary';
/** Where the focus starts, the best first. */
const MAIN_CONTROLS = [
  '.primary',
  '[data-move]',
  '.roll-button',
  '[data-action="menu"]',
  'button:enabled:not(.on-focus)',
];
/** A step aside counts as so many steps ahead. */
const ASIDE = 3;

export const topSheet = () =>
  [...document.querySelectorAll('dialog')].filter(({ open }) => open).at(-1);

/** @param {string} selector */
export function controlsInView(selector) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    (topSheet() ?? screenRoot).querySelectorAll(selector)
  );
  return [...all].filter(
    (control) =>
      control.offsetWidth > 0 &&
      getComputedStyle(control).visibility === 'visible' &&
      !control.matches('details:not([open]) > :not(summary) *, .watching .roll-button'),
  );
}

/** @param {Element} control A switch stands for its whole row. */
const boxOf = (control) => (control.closest('.toggle') ?? control).getBoundingClientRect();

/**
 * How far it is from one box to another in a direction, or Infinity if it does not lie that way.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {Direction} direction
 */
function distance(from, to, [x, y]) {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const shiftX = (to.left + to.right - from.left - from.right) / 2;
  const shiftY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const [ahead, aside, offCentre] = x ? [gapX, gapY, shiftY] : [gapY, gapX, shiftX];
  if (x * shiftX + y * shiftY <= 0 || ahead < -Math.min(from.height, to.height) / 2) {
    return Infinity;
  }
  return ahead + ASIDE * Math.max(0, aside) + Math.abs(offCentre) / 100;
}

/** @param {Direction} direction */
export function moveFocus(direction) {
  const focused = document.activeElement;
  const controls = controlsInView(CONTROLS);
  if (!controls.some((control) => control === focused)) {
    (mainControl() ?? controls[0])?.focus();
    return;
  }
  const from = boxOf(/** @type {Element} */ (focused));
  const [nearest] = controls
    .map((control) => ({ control, away: distance(from, boxOf(control), direction) }))
    .filter(({ away }) => away < Infinity)
    .sort((a, b) => a.away - b.away);
  if (nearest) {
    nearest.control.focus({ preventScroll: true });
    nearest.control.scrollIntoView({ block: 'center' });
  } else if (direction[0] > 0) {
    // A short cut to the end of a long form.
    controlsInView('.page .page-footer .primary, .sheet-footer .primary').at(0)?.focus();
  } else {
    // There may be more to read.
    const scroller = topSheet()?.querySelector('.sheet-body') ?? window;
    scroller.scrollBy(0, (direction[1] * innerHeight) / 3);
  }
}

const mainControl = () => MAIN_CONTROLS.flatMap(controlsInView).at(0);

/**
 * A remote cannot point, so something that OK can press should always have the focus.
 * @param {AbortSignal} signal Ends it.
 */
export function keepFocusOnControls(signal) {
  const seen = new WeakSet();
  /** Finds the last focused control's successor, once that has been drawn anew. */
  let twin = () => /** @type {HTMLElement | undefined} */ (undefined);

  /** @param {FocusEvent} event */
  function remember({ target }) {
    const screen = target instanceof HTMLElement && target.closest('main');
    if (screen && target.matches(CONTROLS)) {
      const { key, action } = target.dataset;
      const selector = `[data-key="${key}"]:enabled, .ending [data-action="${action}"]`;
      twin = () => controlsInView(selector).find((control) => screen.contains(control));
    }
  }

  function restore() {
    const sheet = topSheet();
    const ended = screenRoot.querySelector('.game.over');
    if (ended && !sheet && !seen.has(ended)) {
      seen.add(ended);
      mainControl()?.focus();
    }
    if (sheet && !seen.has(sheet)) {
      seen.add(sheet);
      // Back closes it, so the focus need not begin on its cross.
      controlsInView(`.sheet-body :is(${CONTROLS})`).at(0)?.focus({ preventScroll: true });
    }
    if (!document.activeElement?.matches(CONTROLS)) {
      (twin() ?? mainControl())?.focus({ preventScroll: true });
    }
  }

  addEventListener('focusin', remember, { signal });
  const changes = new MutationObserver(restore);
  changes.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener('abort', () => changes.disconnect());
}
