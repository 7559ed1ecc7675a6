// The header and the row of buttons.

import { tr } from '../../app/language.js';
import { changeSettings, settings } from '../../app/settings.js';
import { button, fill, html, icon } from '../../base/dom.js';
import { title } from '../../ui/art.js';
import { tile } from '../../ui/buttons.js';
import { wakeSounds } from '../../ui/sounds.js';

const SPEAKER = 'M4 9v6h4l5 4V5L8 9z';
const WAVES = 'M16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12';
const CROSS = 'M17 9.5l5 5M22 9.5l-5 5';
const MENU = 'M4 6h16M4 12h16M4 18h16';
const BACK = 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11H9';
const BULB = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4';
const SPEECH = 'M4 5h16v11H11l-5 4v-4H4z';

/**
 * @typedef {object} Tools
 * @property {(event: Event) => unknown} undo
 * @property {() => unknown} hint
 * @property {() => unknown} menu
 * @property {() => unknown} react
 * @property {() => unknown} readPosition
 */

/**
 * @param {string} label
 * @param {string} path
 * @param {() => unknown} onclick
 * @param {string} action
 */
function iconButton(label, path, onclick, action) {
  return html(
    'button',
    { type: 'button', class: 'icon-button', 'aria-label': label, 'data-action': action, onclick },
    icon(path),
  );
}

const TABLE = 'M8 8h8v8H8zM9 3h6M9 21h6M3 9v6M21 9v6';

/** @typedef {{seated: boolean, shared: boolean, remote: boolean, hints: boolean, undo: string}} Shape */

export class Toolbar {
  header = html('header', { class: 'game-header' });
  buttons = html('div', { class: 'tools' });
  /** For a button that is not the toolbar's own. */
  headerSlot = html('span', { class: 'header-slot' });
  #tools;
  #drawnFor = '';

  /** @param {Tools} tools */
  constructor(tools) {
    this.#tools = tools;
  }

  /** @param {Shape & {canUndo: boolean, isOver: boolean}} state */
  show({ canUndo, isOver, ...shape }) {
    // Redrawn only when it must be, so that a button keeps the focus.
    const drawnFor = [document.documentElement.lang, ...Object.values(shape)].join();
    if (drawnFor !== this.#drawnFor) {
      this.#drawnFor = drawnFor;
      this.#draw(shape);
    }
    this.buttons.querySelector('[data-action="undo"]')?.toggleAttribute('disabled', !canUndo);
    this.buttons.querySelector('[data-action="hint"]')?.toggleAttribute('disabled', isOver);
    this.header
      .querySelector('[data-action="flat"]')
      ?.setAttribute('aria-pressed', String(settings.flat));
    const sound = this.header.querySelector('[data-action="sound"]');
    sound?.setAttribute('aria-pressed', String(settings.sound));
    sound?.querySelector('path')?.setAttribute('d', SPEAKER + (settings.sound ? WAVES : CROSS));
  }

  /** @param {Shape} shape */
  #draw({ seated, shared, remote, hints, undo }) {
    const tools = this.#tools;
    const toggleFlat = () => changeSettings({ flat: !settings.flat });
    const toggleSound = () => {
      changeSettings({ sound: !settings.sound });
      wakeSounds();
    };
    fill(
      this.header,
      title(),
      this.headerSlot,
      remote && iconButton(tr('Say something'), SPEECH, tools.react, 'react'),
      shared && iconButton(tr('The tablet lies flat'), TABLE, toggleFlat, 'flat'),
      iconButton(tr('Sound'), SPEAKER, toggleSound, 'sound'),
      iconButton(tr('Menu'), MENU, tools.menu, 'menu'),
    );
    fill(
      this.buttons,
      seated && tile(BACK, undo, tools.undo, 'undo'),
      seated && hints && tile(BULB, tr('Hint'), tools.hint, 'hint'),
      button(tr('Read the position'), tools.readPosition, {
        class: 'button on-focus',
        'data-action': 'position',
      }),
    );
  }
}
