// Handing a link to another device: by sharing, by copying, as a QR code, or as digits.

import { tr } from '../../app/language.js';
import { linkTo, qrCode } from '../../backend/rooms.js';
import { html, icon, svg } from '../../base/dom.js';
import { ICONS } from '../../ui/icons.js';
import { openSheet } from '../../ui/sheet.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { View } from '../../base/types.js' */

/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** @param {string[]} rows */
export function qrPicture(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1h-${run.length}z`,
    ),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    'svg',
    { class: 'qr', viewBox, role: 'img', 'aria-label': tr('QR code') },
    svg('path', { d: runs.join('') }),
  );
}

/**
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>}
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard object, but the old command works there.
    field.select();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand('copy');
  }
}

/**
 * @param {string} link
 * @param {string} [text] Goes before it.
 */
export function linkControls(link, text) {
  const field = html('input', {
    class: 'field',
    readonly: true,
    value: text ? `${text} ${link}` : link,
    'aria-label': tr('Link'),
    name: 'link',
  });
  const label = html('span', { 'aria-live': 'polite' }, tr('Copy the link'));
  const onCopy = async () => {
    label.textContent = (await copy(field)) ? tr('Copied') : tr('Copy it by hand');
    setTimeout(() => (label.textContent = tr('Copy the link')), 3000);
  };
  // Closing the share dialog is a rejection too, and no fault.
  const onShare = () =>
    navigator.share({ title: tr('Čoveče, ne ljuti se!'), text, url: link }).catch(() => undefined);
  const buttons = html(
    'div',
    { class: 'pair' },
    'share' in navigator &&
      html(
        'button',
        { type: 'button', class: 'button', onclick: onShare },
        icon(ICONS.share),
        tr('Share'),
      ),
    html(
      'button',
      { type: 'button', class: 'button', 'data-action': 'copy', onclick: onCopy },
      icon(ICONS.copy),
      label,
    ),
  );
  return [field, buttons];
}

export function localOnlyNote() {
  const warning = tr(
    'This link works only on this computer. For other devices, start the game with {command}.',
    { command: 'covece serve --lan' },
  );
  return html('p', { class: 'note' }, warning);
}

/** @param {string} code */
export const spokenCode = (code) =>
  html('b', { class: 'spoken-code' }, code.replace(/^\d{4}/, '$& '));

/**
 * @param {string} id
 * @param {string} fragment
 * @param {HTMLElement} caption Stands beside the QR code.
 */
async function handOver(id, fragment, caption) {
  const { link, localOnly } = await linkTo(`r/${id}`);
  return html(
    'div',
    { class: 'invitation' },
    localOnly && localOnlyNote(),
    html('div', { class: 'invitation-codes' }, qrPicture(await qrCode(link + fragment)), caption),
    ...linkControls(link + fragment),
  );
}

/** @param {View} view */
export function invitation({ room, code }) {
  return handOver(
    room,
    '',
    html('p', {}, tr('Scan it with a phone, or read out the code:'), ' ', spokenCode(code)),
  );
}

/** @param {View} view */
export async function openInvitation(view) {
  const meaning = html(
    'p',
    { class: 'quiet' },
    Object.values(view.seats).some(({ open }) => open)
      ? tr('Whoever opens the link can take a free seat, or watch.')
      : tr('Whoever opens the link now can watch the game.'),
  );
  openSheet(tr('Invite'), meaning, await invitation(view));
}

/** @param {Room} room */
export async function openSeatMove(room) {
  const caption = html('p', {}, tr('Scan it with the other device, and play on there.'));
  openSheet(
    tr('Move to another device'),
    await handOver(room.view.room, room.ownFragment(), caption),
    html(
      'p',
      { class: 'quiet' },
      tr('Keep this link to yourself: whoever has it can play as you.'),
    ),
  );
}
