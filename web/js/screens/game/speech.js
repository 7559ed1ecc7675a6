// Saying aloud what a screen reader would be told, for a player who cannot read.

import { tr } from '../../app/language.js';
import { changeSettings, onSettings, settings } from '../../app/settings.js';
import { toggle } from '../../ui/forms.js';

/** An announcement waits this long for the one before it, and then cuts it short. */
const LONGEST_WAIT_MS = 1000;

/** Voices that can stand in for a language's own. They read only its Latin script. */
const STAND_INS = /** @type {Record<string, string[]>} */ ({ sr: ['hr', 'bs'] });

const CYRILLIC = 'абвгдђежзијклљмнњопрстћуфхцчџш';
const LATIN = 'a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š'.split(' ');

/** @param {string} text */
const inLatin = (text) =>
  [...text].map((letter) => LATIN[CYRILLIC.indexOf(letter.toLowerCase())] ?? letter).join('');

/** @param {string} tag Android writes some with an underscore. */
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];
const pageLanguage = () => languageOf(document.documentElement.lang);

/** Only a voice on the device will do: another is slow, and sends the players' names away. */
function fittingVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService)
    .sort((a, b) => Number(b.default) - Number(a.default));
  return [pageLanguage(), ...(STAND_INS[pageLanguage()] ?? [])]
    .map((language) => voices.find(({ lang }) => languageOf(lang) === language))
    .find(Boolean);
}

/** Keeps up with the game: of all that comes while it speaks, only the latest is said. */
class Speaker {
  /** @type {SpeechSynthesisUtterance | null} */
  #spoken = null;
  #waiting = '';
  #timer = 0;

  /** @param {string} text */
  say(text) {
    this.#waiting = text;
    if (this.#spoken) {
      this.#timer ||= setTimeout(() => this.#next(), LONGEST_WAIT_MS);
    } else {
      this.#next();
    }
  }

  hush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#waiting = '';
    if (this.#spoken) {
      this.#spoken = null;
      speechSynthesis.cancel();
    }
  }

  #next() {
    const [text, voice] = [this.#waiting, fittingVoice()];
    this.hush();
    if (!text || !voice) {
      return;
    }
    const isOwn = languageOf(voice.lang) === pageLanguage();
    const utterance = new SpeechSynthesisUtterance(isOwn ? text : inLatin(text));
    const done = () => {
      if (this.#spoken === utterance) {
        this.#spoken = null;
        this.#next();
      }
    };
    this.#spoken = Object.assign(utterance, {
      voice,
      lang: voice.lang,
      onend: done,
      onerror: done,
    });
    speechSynthesis.speak(utterance);
  }
}

const speaker = new Speaker();
const isWanted = () => settings.speech && settings.sound && !document.hidden;

/** @type {WeakSet<Element>} */
const followed = new WeakSet();

/**
 * Says what is added to a live region, while the setting is on.
 * @param {HTMLElement} announcements
 * @param {AbortSignal} signal
 */
export function speakAlong(announcements, signal) {
  if (followed.has(announcements) || signal.aborted) {
    return;
  }
  followed.add(announcements);
  const observer = new MutationObserver((changes) => {
    const lines = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const text = lines.map((line) => line.textContent).join(' ');
    if (text.trim() && isWanted()) {
      speaker.say(text);
    }
  });
  observer.observe(announcements, { childList: true, subtree: true });
  // iOS lets a page speak only once it has done so within a tap.
  const unlock = () => isWanted() && speaker.say(' ');
  addEventListener('click', unlock, { once: true, capture: true, signal });
  onSettings(() => isWanted() || speaker.hush(), signal);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    speaker.hush();
  });
}

/** The setting. It is hidden without a voice, and the list of voices may come late. */
export function speechField() {
  const meaning = tr('Says aloud what happens, and what to do.');
  const field = toggle('speech', tr('Speech'), meaning, settings.speech, (speech) => {
    changeSettings({ speech });
    if (speech) {
      speaker.say(meaning);
    }
  });
  const refresh = () => (field.hidden = !fittingVoice());
  refresh();
  if (globalThis.speechSynthesis) {
    speechSynthesis.onvoiceschanged = refresh;
  }
  return field;
}
