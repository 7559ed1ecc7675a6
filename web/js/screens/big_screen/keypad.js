// Typing a room's code with a remote, which may have no digits of its own.

import { tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { iconButton } from '../../ui/buttons.js';
import { showError } from '../../ui/errors.js';
import { hasOpenSheet } from '../../ui/open_sheets.js';
import { CODE_DIGITS, goToCode } from '../home/join_code.js';

const ERASE = 'M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6';

/** @param {AbortSignal} signal Ends the screen. */
export function keypad(signal) {
  let code = '';
  const digits = html('output', { class: 'spoken-code', 'aria-label': tr('The code') });
  const problem = html('p', { class: 'problem', role: 'alert' });

  /** @param {string} typed The last digit sends it. */
  async function show(typed) {
    code = typed;
    digits.textContent = code.padEnd(CODE_DIGITS, '·').replace(/^.{4}/, '$& ');
    problem.textContent = '';
    if (code.length === CODE_DIGITS) {
      const refusal = await goToCode(typed).catch(showError);
      if (code === typed) {
        problem.textContent = refusal ?? '';
      }
    }
  }
  /** @param {string} digit After a wrong code it begins a new one. */
  const type = (digit) => show(code.length < CODE_DIGITS ? code + digit : digit);
  const erase = () => show(code.slice(0, -1));

  /** @param {KeyboardEvent} event */
  function onKey({ key, target }) {
    // A Backspace that has just closed a sheet is spent.
    if (hasOpenSheet() || (target instanceof Element && target.closest('dialog'))) {
      return;
    }
    if (key === 'Backspace') {
      void erase();
    } else if (/^\d$/.test(key)) {
      void type(key);
    }
  }
  // The remote's listener lets no Backspace go further than the window.
  addEventListener('keydown', onKey, { signal, capture: true });
  const keys = [...'1234567890'].map((digit) => button(digit, () => type(digit)));
  void show('');
  return [
    digits,
    problem,
    html('div', { class: 'keypad' }, ...keys, iconButton(ERASE, tr('Erase'), erase, 'erase')),
  ];
}
