// Opening a <dialog>, also before iOS 15.4, where it is an element like any other.

import { html, set } from '../base/dom.js';

/** @param {HTMLDialogElement} dialog */
function imitateModal(dialog) {
  const life = new AbortController();
  const { signal } = life;
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const backdrop = html('div', { class: 'backdrop', onclick: () => dialog.close() });
  const isOnTop = () => [...document.querySelectorAll('dialog[open]')].at(-1) === dialog;
  const takeFocus = () =>
    isOnTop() &&
    !dialog.contains(document.activeElement) &&
    dialog.querySelector('button')?.focus();

  dialog.close = () => {
    if (!signal.aborted) {
      life.abort();
      backdrop.remove();
      set(dialog, { open: false });
      opener?.focus();
      dialog.dispatchEvent(new Event('close'));
    }
  };
  set(dialog, { open: true, role: 'dialog', 'aria-modal': 'true' });
  dialog.before(backdrop);
  addEventListener('keydown', ({ key }) => key === 'Escape' && isOnTop() && dialog.close(), {
    signal,
  });
  addEventListener('focusin', takeFocus, { signal });
  takeFocus();
}

/** @param {HTMLDialogElement} dialog Afterwards it has `close()`, the event and the attribute `open`. */
export function showModal(dialog) {
  if (typeof dialog.showModal === 'function') {
    dialog.showModal();
  } else {
    imitateModal(dialog);
  }
}
