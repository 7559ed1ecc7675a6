// The saves that were set aside, to export or to delete.

import { tr } from '../../app/language.js';
import { damagedSaves, deleteDamaged } from '../../backend/local/saves.js';
import { button, html } from '../../base/dom.js';
import { offerDownload } from '../../ui/download.js';
import { attempt } from '../../ui/errors.js';
import { openSheet } from '../../ui/sheet.js';

/**
 * A lone record goes out as it is, to be repaired and opened again. Any other save goes out whole.
 * @param {string} name
 * @param {any} save
 */
function exportSave(name, save) {
  if (typeof save?.record === 'string' && !save.earlier?.length) {
    offerDownload(`${name}.covece`, save.record);
  } else {
    offerDownload(`${name}.json`, JSON.stringify(save, null, 2));
  }
}

/**
 * @param {IDBValidKey} key
 * @param {unknown} save
 * @param {() => unknown} deleted
 */
function damagedRow(key, save, deleted) {
  const name = `damaged-${key}`;
  const remove = attempt(async () => {
    await deleteDamaged(key);
    deleted();
  });
  // Nothing can be deleted before there is a copy of it.
  const removal = button(tr('Delete'), remove, { disabled: true, 'data-action': 'delete' });
  const download = () => {
    exportSave(name, save);
    removal.disabled = false;
  };
  return html(
    'div',
    { class: 'pair', role: 'group', 'aria-label': name },
    button(tr('Export'), download, { class: 'button primary', 'data-action': 'export' }),
    removal,
  );
}

/** @param {() => unknown} changed */
export async function openDamaged(changed) {
  const deleted = () => {
    sheet.close();
    changed();
  };
  const rows = (await damagedSaves()).map(([key, save]) => damagedRow(key, save, deleted));
  const why = tr(
    'A saved game could not be read, and was set aside. Your other games are safe. Export it to keep a copy; then you can delete it.',
  );
  const sheet = openSheet(tr('A damaged save'), html('p', {}, why), ...rows);
}
