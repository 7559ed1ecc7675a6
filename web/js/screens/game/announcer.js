// What a screen reader hears. A reader shuffles lines that come together, cannot be asked how far it
// has got, and drops all that it holds at any key. So lines wait here, and go to it as one utterance.

import { settings } from '../../app/settings.js';
import { html } from '../../base/dom.js';
import { hasOpenSheet, sheetChanges } from '../../ui/open_sheets.js';

/**
 * What becomes of a line when speech falls behind the game:
 * - `aside`, another's ordinary roll, is dropped first, and at any key;
 * - `prompt` is dropped as soon as play has gone on;
 * - `roll`, one's own, and `note` are dropped only far behind;
 * - `vital` is dropped last, and said once more if a key cuts it off.
 * @typedef {'aside' | 'prompt' | 'roll' | 'note' | 'vital'} Weight
 */

/** @typedef {{text: string, weight: Weight}} Line */

/** Lines within this time are one utterance. Chromium reports changes that are closer as one. */
const GATHER_MS = 400;
/** A screen reader's brisk voice, or the page's own speech. */
const msPerLetter = () => (settings.speech ? 65 : 42);
/** The next utterance is handed over this long before the last should end. */
const LEAD_MS = 1000;
/** An utterance longer than so many letters loses its oldest lines of that weight. */
const MOST_LETTERS = { aside: 170, roll: 400, note: 1200, vital: 1200 };
/** The lines that are never dropped: a die, a tip and the prompt, say. */
const LATEST_KEPT = 3;
/** A reader may fetch an utterance well after it was told of it. */
const UTTERANCES_KEPT = 5;

/** @param {Line[]} lines */
const joined = (lines) => lines.map(({ text }) => text).join(' ');

/** @param {Line[]} lines */
function shortened(lines) {
  const kept = [...lines];
  for (const [weight, most] of Object.entries(MOST_LETTERS)) {
    for (const line of lines.slice(0, -LATEST_KEPT)) {
      if (line.weight === weight && joined(kept).length > most) {
        kept.splice(kept.indexOf(line), 1);
      }
    }
  }
  return kept;
}

export class Announcer {
  element = html('div', {
    class: 'unseen',
    role: 'log',
    'aria-live': 'polite',
    'aria-relevant': 'additions',
  });
  /** @type {Line[]} */
  #waiting = [];
  /** The vital lines handed over, with when each should have been heard. */
  #vital = /** @type {{text: string, heardAt: number}[]} */ ([]);
  /** The last to be named by `focus`. @type {Element | null} */
  #group = null;
  #silentAt = 0;
  #timer = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    for (const type of ['keydown', 'click']) {
      addEventListener(type, () => this.#interrupt(), { capture: true, signal });
    }
    sheetChanges.addEventListener('change', () => this.#makeWayForSheet(), { signal });
  }

  /**
   * @param {string} text
   * @param {Weight} [weight]
   */
  say(text, weight = 'note') {
    if (!text) {
      return;
    }
    const isCurrent = (/** @type {Line} */ line) => line.weight !== 'prompt' || weight === 'note';
    this.#waiting = shortened([...this.#waiting.filter(isCurrent), { text, weight }]);
    this.#schedule();
  }

  /**
   * Moves the focus, which a reader says ahead of any announcement. What waits therefore becomes the
   * name of the group that the focus enters, and so is still heard first.
   * @param {HTMLElement} control
   */
  focus(control) {
    // The page's own speech reads only the announcements.
    if (this.#waiting.length > 0 && !settings.speech) {
      this.#group = control.parentElement;
      this.#group?.setAttribute('aria-label', this.#take());
    }
    control.focus();
  }

  #schedule() {
    const wait = Math.max(GATHER_MS, this.#silentAt - LEAD_MS - performance.now());
    this.#timer ||= setTimeout(() => this.#utter(), wait);
  }

  #utter() {
    this.#timer = 0;
    if (this.#waiting.length === 0 || hasOpenSheet()) {
      return;
    }
    const text = this.#take();
    // Orca takes the same words twice for one event reported twice.
    const isRepeat = text === this.element.lastChild?.textContent;
    this.element.append(html('p', {}, isRepeat ? `${text}\u00a0` : text));
    if (this.element.children.length > UTTERANCES_KEPT) {
      this.element.firstChild?.remove();
    }
  }

  /** Gives all that waits, and reckons that it is now being spoken. */
  #take() {
    const lines = this.#waiting.splice(0);
    this.#silentAt = Math.max(this.#silentAt, performance.now());
    this.#vital = this.#unheard();
    for (const { text, weight } of lines) {
      this.#silentAt += text.length * msPerLetter();
      if (weight === 'vital') {
        this.#vital.push({ text, heardAt: this.#silentAt });
      }
    }
    return joined(lines);
  }

  #unheard() {
    return this.#vital.filter(({ heardAt }) => heardAt > performance.now());
  }

  #interrupt() {
    /** @type {Line[]} */
    const cutOff = this.#unheard().map(({ text }) => ({ text, weight: 'note' }));
    this.#waiting = [...cutOff, ...this.#waiting.filter(({ weight }) => weight !== 'aside')];
    this.#vital = [];
    this.#silentAt = 0;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#schedule();
  }

  /** A sheet hides the page from a reader, to which all that is here is new when the sheet closes. */
  #makeWayForSheet() {
    this.element.replaceChildren();
    this.#group?.removeAttribute('aria-label');
    this.#schedule();
  }
}
