// Between two games of a room. Once anyone asks for a rematch the room is in its next lobby, but each
// device keeps the ending until its own people go on.

import { goToLeague } from '../../app/addresses.js';
import { isBigScreen } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { backend } from '../../backend/index.js';
import { storedRoom, updateStoredRoom } from '../../backend/room_storage.js';
import { byColour } from '../../base/colours.js';
import { html, setText } from '../../base/dom.js';
import { tile } from '../../ui/buttons.js';
import { attempt } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { rematchButton } from '../game/end_card.js';
import { hasRemotePlayers } from '../game/prompt_text.js';
import { FREED, wasFreed, watchForFreeing } from './freed.js';
import { askForRematch, isReady, mayRematch, openNextLobby, readyInWords } from './start.js';
import { noteVisit } from './stay.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { View } from '../../base/types.js' */

/**
 * The view that the game before a lobby ended with, from its replay.
 * @param {View} lobby
 * @returns {Promise<View>}
 */
async function endingBefore(lobby) {
  const game = lobby.game - 1;
  const replay = await backend.replayOf({ room: lobby.room, game });
  const seats = byColour(replay.seats).map(([colour, seat]) => {
    const namesakes = byColour(lobby.seats).filter(([, { name }]) => name === seat.name);
    const [, now] = namesakes.find(([same]) => same === colour) ?? namesakes[0] ?? [];
    return [colour, { ...now, ...seat, wins: now?.wins ?? 0 }];
  });
  const rolls = replay.log.length;
  return {
    ...lobby,
    ...replay,
    game,
    rolls,
    seats: Object.fromEntries(seats),
    phase: 'over',
    turn: null,
    reset: true,
  };
}

export class Ending {
  #room;
  #changed;
  /** The latest view of a game. @type {View | undefined} */
  #played;
  /** This device played in that game, or watched it before its end. */
  #tookPart = false;
  #restoring = false;
  #restored = false;
  #note = html('p', { class: 'ending-note', role: 'status' });
  #rematch;
  #lobby;

  /**
   * @param {Room} room
   * @param {() => void} changed Another screen may be called for.
   */
  constructor(room, changed) {
    this.#room = room;
    this.#changed = changed;
    /** @param {(room: Room) => Promise<unknown>} work Gives false to stay. */
    const goOnAfter = (work) =>
      attempt(async () => (await work(room)) !== false && this.#goToLobby());
    this.#rematch = rematchButton(goOnAfter(askForRematch));
    this.#lobby = tile(ICONS.friends, '', goOnAfter(openNextLobby), 'lobby');
    noteVisit(room.view.room);
    watchForFreeing(room);
    room.subscribe(() => this.#update());
  }

  /** The game on show. */
  get view() {
    return this.#played ?? this.#room.view;
  }

  /** What the end card has in place of a plain rematch. */
  controls() {
    this.#update();
    const openLeague = () => goToLeague(this.#room.view.room);
    return {
      note: this.#note,
      buttons: [this.#rematch, this.#lobby],
      league: tile(ICONS.cup, tr('The league'), openLeague, 'league'),
    };
  }

  #update() {
    const room = this.#room;
    const isOpen = room.view.phase === 'lobby';
    const plays = room.seats().length > 0 || !hasRemotePlayers(room.view, []) || isBigScreen();
    this.#rematch.hidden = !plays || !mayRematch(room);
    this.#lobby.hidden = !isOpen && !mayRematch(room);
    const { rules, pieces } = this.view;
    const hasNewRules = rules !== room.view.rules || pieces !== room.view.pieces;
    const notes = [
      wasFreed(room) && tr(FREED),
      hasNewRules && tr('The rules have changed.'),
      isOpen && readyInWords(room.view),
    ];
    setText(this.#rematch.children[1], tr('Rematch'));
    setText(this.#lobby.children[1], plays ? tr('Seats and rules') : tr('Play in the next game'));
    setText(this.#note, notes.filter(Boolean).join(' '));
  }

  /**
   * Names the screen that the room's latest view calls for.
   * @returns {string} `lobby`, a name for each game, or nothing while an ending is being fetched.
   */
  screen() {
    const { view } = this.#room;
    if (view.phase !== 'lobby') {
      const tookPart = this.#tookPart && this.#played?.game === view.game;
      this.#tookPart = tookPart || view.phase !== 'over' || this.#room.seats().length > 0;
      this.#played = view;
      this.#restored = false;
      return `game ${view.game}`;
    }
    if (!this.#isWanted()) {
      this.#noteLobbySeen();
      return 'lobby';
    }
    if (this.#played?.game === view.game - 1 && this.#played.phase === 'over') {
      return `${this.#restored ? 'ending' : 'game'} ${this.#played.game}`;
    }
    void this.#restore();
    return '';
  }

  #isWanted() {
    const room = this.#room;
    const { game, room: id } = room.view;
    const tookPart = this.#played ? this.#tookPart : room.seats().length > 0;
    return game > 1 && tookPart && !isReady(room) && storedRoom(id).lobbySeen !== game;
  }

  /** After a reload, or on a phone that slept through the end. */
  async #restore() {
    if (this.#restoring) {
      return;
    }
    this.#restoring = true;
    const { view } = this.#room;
    const ending = await endingBefore(view).catch(() => undefined);
    this.#restoring = false;
    if (!ending) {
      this.#noteLobbySeen();
    } else if (this.#room.view.phase === 'lobby') {
      this.#played = ending;
      this.#tookPart = true;
      this.#restored = true;
    }
    this.#changed();
  }

  #noteLobbySeen() {
    const { room, game } = this.#room.view;
    if (game > 1 && storedRoom(room).lobbySeen !== game) {
      updateStoredRoom(room, (stored) => (stored.lobbySeen = game));
    }
  }

  #goToLobby() {
    if (this.#room.view.phase === 'lobby') {
      this.#noteLobbySeen();
      this.#changed();
    }
  }
}
