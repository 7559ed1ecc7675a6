// The sheets that are open, for those who open none themselves.

/** Sends `change` as a sheet opens, and once it has closed. */
export const sheetChanges = new EventTarget();

export const hasOpenSheet = () => document.querySelector('dialog[open]') !== null;

/** @returns {boolean} Whether there was one. */
export function closeSheets() {
  const wasOpen = hasOpenSheet();
  for (const sheet of document.querySelectorAll('dialog')) {
    sheet.close();
  }
  return wasOpen;
}
