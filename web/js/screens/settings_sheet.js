// This device's settings. Each takes effect at once.

import { HAS_SERVER } from '../app/environment.js';
import { N_, onLanguage, tr } from '../app/language.js';
import { changeSettings, PACES, settings } from '../app/settings.js';
import { html, set } from '../base/dom.js';
import { choice, languageChoice } from '../ui/choice.js';
import { toggle } from '../ui/forms.js';
import { refill } from '../ui/screen.js';
import { openSheet } from '../ui/sheet.js';
import { speechField } from './game/speech.js';

/** @import { Settings } from '../app/settings.js' */
/** @import { Child } from '../base/dom.js' */

const PACE_NAMES = {
  slow: N_('slow'),
  normal: N_('normal'),
  fast: N_('fast'),
  instant: N_('instant'),
};

export function settingsFields() {
  /** @type {[Settings['pace'], string][]} */
  const paces = PACES.map((pace) => [pace, tr(PACE_NAMES[pace])]);
  /** @type {[Settings['theme'], string][]} */
  const themes = [
    ['auto', tr('automatic')],
    ['light', tr('light')],
    ['dark', tr('dark')],
  ];
  const forced = tr('When just one piece can move, it goes without being chosen.');
  const likely = tr('Shows how likely each player is to win, if all play well.');
  return [
    choice('pace', tr('Pace'), paces, settings.pace, (pace) => changeSettings({ pace })),
    toggle('large-text', tr('Large text'), '', settings.largeText, (largeText) =>
      changeSettings({ largeText }),
    ),
    toggle('sound', tr('Sound'), '', settings.sound, (sound) => changeSettings({ sound })),
    speechField(),
    HAS_SERVER &&
      toggle('reactions', tr('Show reactions'), '', settings.reactions, (reactions) =>
        changeSettings({ reactions }),
      ),
    toggle('forced', tr('An only move plays itself'), forced, settings.playForced, (playForced) =>
      changeSettings({ playForced }),
    ),
    toggle('chances', tr('Winning chances'), likely, settings.chances, (chances) =>
      changeSettings({ chances }),
    ),
    choice('theme', tr('Theme'), themes, settings.theme, (theme) => changeSettings({ theme })),
    languageChoice(),
  ];
}

/**
 * A sheet in which the language can be changed, and which then changes with it.
 * @param {string} title In English.
 * @param {() => Child[]} content
 */
export function openTranslatedSheet(title, content) {
  const body = html('div', { class: 'stack' }, ...content());
  const sheet = openSheet(tr(title), body);
  const life = new AbortController();
  sheet.addEventListener('close', () => life.abort());
  onLanguage(() => {
    refill(body, ...content());
    sheet.querySelector('h2')?.replaceChildren(tr(title));
    sheet.querySelector('.icon-button')?.setAttribute('aria-label', tr('Close'));
    for (const named of [sheet, ...sheet.querySelectorAll('.sheet-body')]) {
      set(named, { 'aria-label': tr(title) });
    }
  }, life.signal);
  return sheet;
}

export const openSettings = () => openTranslatedSheet(N_('Settings'), settingsFields);
