// Before a game: who has come, the invitation, the rules, and the start.

import { goToLeague } from '../../app/addresses.js';
import { onLanguage, tr, trCount } from '../../app/language.js';
import { button, fill, html } from '../../base/dom.js';
import { title } from '../../ui/art.js';
import { iconButton, tile } from '../../ui/buttons.js';
import { attempt, showError } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { NoticeSlot } from '../../ui/notice.js';
import { closeSheets } from '../../ui/open_sheets.js';
import { focusHeading, pageHeader, refill, showScreen } from '../../ui/screen.js';
import { bigScreenTile } from '../big_screen/offer.js';
import { offlineInWords } from '../game/room_notices.js';
import { openNotifications } from '../notifications.js';
import { loadRulebook } from '../rulebook.js';
import { openRules, rulesInForce } from '../rules_sheet.js';
import { askingNotice, requestNotice } from '../seat_requests.js';
import { openSettings } from '../settings_sheet.js';
import { keepReady } from './days.js';
import { FREED, wasFreed } from './freed.js';
import { countPlayers, freeSeats, mayHost, openOptions } from './host_actions.js';
import { invitation } from './invitation.js';
import { JoinForm } from './join_form.js';
import { extraSeatButton, seatRows, swapNotice } from './seats.js';
import { startFooter } from './start.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Rulebook } from '../rulebook.js' */

class Lobby {
  #room;
  #join;
  #seats = html('ul', { class: 'rows' });
  #notes = html('div', { class: 'stack' });
  #options = html('div', { class: 'stack' });
  #notice = new NoticeSlot();
  #heading = html('div', { class: 'lobby-heading' });
  #footer;
  /** @type {string | null | undefined} */
  #name;
  /** @type {Rulebook | undefined} */
  #book;
  #watching;
  online = true;
  element;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#watching = room.isHost() && room.me.people.length === 0;
    this.#join = new JoinForm(room, { joined: focusHeading, watch: () => this.#watch(true) });
    this.#footer = startFooter(room);
    const invite = html('div', { class: 'stack' });
    const players = html(
      'div',
      { class: 'card' },
      html('h2', {}, tr('Who plays?')),
      this.#seats,
      this.#notes,
    );
    const inviting = html(
      'div',
      { class: 'card' },
      html('h2', {}, tr('Invite the others')),
      invite,
      bigScreenTile(room),
    );
    const rules = html('div', { class: 'card' }, html('h2', {}, tr('In this game')), this.#options);
    const join = this.#join.element;
    const league = tile(ICONS.cup, tr('The league'), () => goToLeague(room.view.room), 'league');
    // At first a host's job is to invite, and a guest's to sit down and see the rules.
    const firstStacks = room.isHost()
      ? [[inviting], [join, players, rules, league]]
      : [
          [join, rules],
          [players, inviting, league],
        ];
    const laterStacks = [
      [join, players, league],
      [rules, inviting],
    ];
    const stacks = room.view.game === 1 ? firstStacks : laterStacks;
    this.element = html(
      'main',
      { class: 'page' },
      pageHeader(
        this.#heading,
        iconButton(ICONS.sliders, tr('Settings'), openSettings, 'settings'),
      ),
      html('div', { class: 'lobby-notice', 'aria-live': 'polite' }, this.#notice.element),
      html(
        'div',
        { class: 'columns' },
        ...stacks.map((cards) => html('div', { class: 'stack' }, ...cards)),
      ),
      this.#footer.element,
    );
    invitation(room.view).then((element) => fill(invite, element), showError);
    loadRulebook().then((book) => {
      this.#book = book;
      this.update();
    }, showError);
    this.update();
  }

  update() {
    const room = this.#room;
    const maySit = room.seats().length === 0;
    const spectators = room.presence?.spectators ?? 0;
    this.#join.element.hidden = !maySit || this.#watching || room.asking === 'waiting';
    this.#join.update();
    refill(this.#seats, ...seatRows(room));
    refill(
      this.#notes,
      extraSeatButton(room),
      mayHost(room) &&
        (!room.view.days || countPlayers(room.view) >= 2) &&
        freeSeats(room.view).length > 0 &&
        html(
          'small',
          {},
          room.view.partners
            ? tr('Bots take the seats that are still free at the start.')
            : tr('Seats that are still free at the start stay empty.'),
        ),
      spectators > 0 &&
        room.seats().length > 0 &&
        html('small', {}, trCount('{count} spectator', '{count} spectators', spectators)),
      !maySit &&
        room.view.days &&
        tile(
          ICONS.bell,
          tr('Notifications'),
          attempt(() => openNotifications(room)),
          'notifications',
        ),
      maySit &&
        this.#watching &&
        button(tr('Take a seat'), () => this.#watch(false), { 'data-key': 'sit' }),
    );
    this.#showOptions();
    this.#showName();
    this.#notice.keep(this.#noticeNow());
    this.#footer.update(this.online ? '' : offlineInWords(room));
    this.#footer.element.hidden = !this.#join.element.hidden && this.online;
  }

  #noticeNow() {
    const room = this.#room;
    const freed = wasFreed(room) ? { text: tr(FREED) } : null;
    return requestNotice(room) ?? swapNotice(room) ?? askingNotice(room) ?? freed;
  }

  #showName() {
    const { name = null } = this.#room.view;
    if (name !== this.#name) {
      this.#name = name;
      fill(this.#heading, name ? html('h1', { class: 'title' }, name) : title());
    }
  }

  #showOptions() {
    const room = this.#room;
    const read = attempt(() => openRules(room.view));
    const change = attempt(() => openOptions(room));
    const buttons = html(
      'div',
      { class: 'pair' },
      button(tr('The rules'), read, { 'data-key': 'rules', 'data-action': 'rules' }),
      mayHost(room) &&
        button(tr('Change the rules'), change, {
          'data-key': 'terms',
          'data-action': 'change-rules',
        }),
    );
    refill(this.#options, this.#book && rulesInForce(this.#book, room.view), buttons);
  }

  /** @param {boolean} watching */
  #watch(watching) {
    this.#watching = watching;
    this.update();
    if (watching) {
      focusHeading();
    } else {
      this.#join.element.querySelector('input')?.focus();
    }
  }
}

/**
 * @param {Room} room
 * @returns {() => void} Takes the screen down again.
 */
export function showLobby(room) {
  const life = new AbortController();
  /** @type {Lobby | undefined} */
  let lobby;
  const open = () => {
    lobby = new Lobby(room);
    showScreen(lobby.element);
  };
  open();
  onLanguage(open, life.signal);
  const unsubscribe = room.subscribe((message) => {
    if (lobby && message.type === 'link') {
      lobby.online = message.online;
    }
    lobby?.update();
  });
  const stopReadying = keepReady(room);
  return () => {
    life.abort();
    stopReadying();
    unsubscribe();
    closeSheets();
  };
}
