// The sheet on which two names become one person, and part again.

import { tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { form, select, submitButton } from '../../ui/forms.js';
import { openSheet } from '../../ui/sheet.js';
import { addMerge, merges, undoMerge } from './edits.js';

/** @import { Merge, Person } from './edits.js' */

/**
 * @param {Person[]} people Two at least.
 * @param {(merge: Merge) => unknown} send
 */
function mergeForm(people, send) {
  const merge = { from: people[people.length - 1], into: people[0] };
  const submit = submitButton(tr('Merge'), 'merge');
  /**
   * @param {keyof Merge} side
   * @param {string} label
   */
  const field = (side, label) => {
    /** @type {[string, string][]} */
    const options = people.map(({ name }, index) => [String(index), name]);
    const choose = (/** @type {string} */ index) => {
      merge[side] = people[Number(index)];
      submit.disabled = merge.from === merge.into;
    };
    const chosen = String(people.indexOf(merge[side]));
    return html('label', {}, label, select(options, chosen, choose, { name: side }));
  };
  const fields = [field('from', tr('The games of')), field('into', tr('count for'))];
  return form('merge-form', () => send(merge), ...fields, submit);
}

/**
 * @param {Person[]} people
 * @param {() => unknown} changed
 */
export function openMerges(people, changed) {
  /** @param {(merge: Merge) => unknown} edit */
  const applying = (edit) => (/** @type {Merge} */ merge) => {
    edit(merge);
    sheet.close();
    changed();
  };
  const rows = merges().map((merge) =>
    html(
      'li',
      { class: 'row' },
      html('span', { class: 'row-words' }, `${merge.from.name} → ${merge.into.name}`),
      button(tr('Separate'), () => applying(undoMerge)(merge), { 'data-action': 'separate' }),
    ),
  );
  const sheet = openSheet(
    tr('Merge names'),
    people.length > 1 && mergeForm(people, applying(addMerge)),
    rows.length > 0 && html('ul', { class: 'rows saved-games' }, ...rows),
  );
}
