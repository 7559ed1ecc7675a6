// A modal sheet: from the bottom on a phone, in the middle on a large screen.

import { stopBackHere } from '../app/addresses.js';
import { tr } from '../app/language.js';
import { html, icon } from '../base/dom.js';
import { showModal } from './dialog.js';
import { ignoreSecondTap } from './double_tap.js';
import { closeSheets, sheetChanges } from './open_sheets.js';

/**
 * Opens a sheet, which removes itself once it is closed.
 * @param {string} title
 * @param {import('../base/dom.js').Child[]} content
 */
export function openSheet(title, ...content) {
  const close = html(
    'button',
    {
      type: 'button',
      class: 'icon-button',
      'aria-label': tr('Close'),
      onclick: () => sheet.close(),
    },
    icon('M6 6l12 12M18 6L6 18'),
  );
  /** @type {HTMLDialogElement} */
  const sheet = html(
    'dialog',
    {
      class: 'sheet',
      tabindex: -1,
      'aria-label': title,
      onclose: () => {
        sheet.remove();
        sheetChanges.dispatchEvent(new Event('change'));
        ignoreSecondTap();
      },
      // The sheet's own box is covered by its parts, so this is a tap on the backdrop.
      onclick: (event) => event.target === sheet && sheet.close(),
    },
    html('div', { class: 'sheet-head' }, html('h2', {}, title), close),
    html(
      'div',
      { class: 'sheet-body', tabindex: 0, role: 'group', 'aria-label': title },
      ...content,
    ),
  );
  sheetChanges.dispatchEvent(new Event('change'));
  document.body.append(sheet);
  showModal(sheet);
  // A screen reader then reads the sheet. Of its Close button, Orca would often say nothing at all.
  sheet.focus();
  stopBackHere(closeSheets);
  ignoreSecondTap();
  return sheet;
}
