// Before a game: who has come, the invitation, the rules, and the start.

import { onLanguage, tr, trCount } from '../../app/language.js';
import { seatName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { button, fill, html } from '../../base/dom.js';
import { dieFace, title } from '../../ui/art.js';
import { iconButton } from '../../ui/buttons.js';
import { attempt, showError } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { focusHeading, pageHeader, refill, showScreen } from '../../ui/screen.js';
import { closeSheets } from '../../ui/sheet.js';
import { loadRulebook } from '../rulebook.js';
import { openRules, rulesInForce } from '../rules_sheet.js';
import { openSettings } from '../settings_sheet.js';
import {
  countPlayers,
  freeSeats,
  mayHost,
  openOptions,
  start,
  startRematch,
  startsItself,
} from './host_actions.js';
import { invitation } from './invitation.js';
import { joinForm, seatRows } from './seats.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Rulebook } from '../rulebook.js' */

class Lobby {
  #room;
  #join;
  #seats = html('ul', { class: 'rows' });
  #notes = html('div', { class: 'stack' });
  #options = html('div', { class: 'stack' });
  #status = html('p', { role: 'status' });
  #footer = html('div', { class: 'page-footer' });
  #start;
  /** @type {Rulebook | undefined} */
  #book;
  #watching;
  online = true;
  element;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#watching = room.isHost();
    this.#join = joinForm(room, { joined: focusHeading, watch: () => this.#watch(true) });
    const begin = attempt(() => start(room));
    this.#start = button(tr('Start the game'), begin, {
      class: 'button primary large',
      'data-action': 'start',
    });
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
    );
    const rules = html('div', { class: 'card' }, html('h2', {}, tr('In this game')), this.#options);
    // A host's first job is to invite, and a guest's to sit down and see the rules.
    const join = this.#join.element;
    const stacks = room.isHost()
      ? [[inviting], [join, players, rules]]
      : [
          [join, rules],
          [players, inviting],
        ];
    this.element = html(
      'main',
      { class: 'page' },
      pageHeader(title(), iconButton(ICONS.sliders, tr('Settings'), openSettings, 'settings')),
      html(
        'div',
        { class: 'columns' },
        ...stacks.map((cards) => html('div', { class: 'stack' }, ...cards)),
      ),
      this.#footer,
    );
    fill(this.#footer, this.#status, this.#start);
    invitation(room.view).then((element) => fill(invite, element), showError);
    loadRulebook().then((book) => {
      this.#book = book;
      this.update();
    }, showError);
    this.update();
  }

  update() {
    const room = this.#room;
    const maySit = room.seats().length === 0 && freeSeats(room.view).length > 0;
    const spectators = room.presence?.spectators ?? 0;
    this.#join.element.hidden = !maySit || this.#watching;
    this.#join.update();
    refill(this.#seats, ...seatRows(room));
    refill(
      this.#notes,
      mayHost(room) &&
        freeSeats(room.view).length > 0 &&
        html('small', {}, tr('Seats that are still free at the start stay empty.')),
      spectators > 0 &&
        room.seats().length > 0 &&
        html('small', {}, trCount('{count} spectator', '{count} spectators', spectators)),
      maySit &&
        this.#watching &&
        button(tr('Take a seat'), () => this.#watch(false), { 'data-key': 'sit' }),
    );
    this.#showOptions();
    const status = this.#statusInWords();
    if (this.#status.textContent !== status) {
      this.#status.textContent = status;
    }
    this.#footer.hidden = !this.#join.element.hidden && this.online;
    this.#start.hidden = !mayHost(room);
    this.#start.disabled = countPlayers(room.view) < 2;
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

  #statusInWords() {
    const { view } = this.#room;
    if (!this.online) {
      return tr('The connection is down. Your seat is waiting for you.');
    }
    if (countPlayers(view) < 2) {
      return tr('Waiting for the others.');
    }
    if (!mayHost(this.#room)) {
      return tr('The host will start the game.');
    }
    const names = byColour(view.seats).map(([, seat]) => seatName(seat));
    return tr('At the table: {players}.', { players: names.filter(Boolean).join(', ') });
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
    if (!lobby && !life.signal.aborted) {
      lobby = new Lobby(room);
      showScreen(lobby.element);
    }
  };
  if (startsItself(room.view)) {
    showScreen(html('main', { class: 'page lone' }, dieFace(6), html('h1', {}, tr('Rematch'))));
    startRematch(room, life.signal, open);
  } else {
    open();
  }
  onLanguage(() => {
    lobby = undefined;
    open();
  }, life.signal);
  const unsubscribe = room.subscribe((message) => {
    if (lobby && message.type === 'link') {
      lobby.online = message.online;
    }
    lobby?.update();
  });
  return () => {
    life.abort();
    unsubscribe();
    closeSheets();
  };
}
