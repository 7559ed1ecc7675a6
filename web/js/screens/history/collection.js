// Brings the kept games up to date with the saves and the rooms, and works out what they show.

import { HAS_SERVER, isLocalId } from '../../app/environment.js';
import { backend, recordsHere } from '../../backend/index.js';
import { keepGames, keptGames, keyOf } from '../../backend/kept_games.js';
import { isRefusal } from '../../backend/refusal.js';
import { storedRoom } from '../../backend/room_storage.js';
import { listRooms, roomRecord } from '../../backend/rooms.js';
import { byColour } from '../../base/colours.js';
import { range } from '../../base/range.js';
import { luckOf } from '../review/luck.js';
import { releasedRows } from './released_rows.js';

/** @import { Listed } from '../../backend/index.js' */
/** @import { KeptGame, Summary } from '../../backend/kept_games.js' */

const ROOMS_ASKED = 12;
const GAMES_ASKED = 20;

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | undefined>} Nothing for a game that is gone, or cannot be read.
 */
const unlessRefused = (answer) =>
  answer.catch((error) => {
    if (isRefusal(error, 'not_found') || isRefusal(error, 'malformed')) {
      return undefined;
    }
    throw error;
  });

/** @param {string} record */
const sourceOf = (record) => ({ bytes: new Blob([record]) });

/** @param {Summary} summary Has the C code fold its names, through a record with no rolls. */
function recordOfSeats({ seats }) {
  const lines = byColour(seats).map(
    ([colour, { kind, name }]) => `${colour}: ${kind === 'bot' ? 'bot:' : ''}${name}`,
  );
  return ['covece 1', ...lines].join('\n');
}

export class Collection {
  /** @type {Map<string, KeptGame>} */
  games = new Map();
  #signal;
  #changed;

  /**
   * @param {AbortSignal} signal Gives the work up.
   * @param {() => unknown} changed
   */
  constructor(signal, changed) {
    this.#signal = signal;
    this.#changed = changed;
  }

  /** All that needs no server. */
  async load() {
    this.games = await keptGames();
    const added = releasedRows().filter((row) => !this.games.has(keyOf(row)));
    added.forEach((row) => this.games.set(keyOf(row), row));
    await this.#keep([...added, ...(await this.#changedSaves())]);
    await this.#summarise();
  }

  /** Adds what happened in our latest rooms while this device was away. */
  async askRooms() {
    if (!HAS_SERVER) {
      return;
    }
    for (const listed of await listRooms(0, ROOMS_ASKED)) {
      if (listed.me?.people.length && !listed.remembered) {
        await this.#followRoom(listed);
      }
    }
    const wanting = [...this.games.values()].filter(
      ({ room, record, summary, gone }) => summary && !record && !gone && !isLocalId(room),
    );
    for (const kept of wanting.slice(0, GAMES_ASKED)) {
      const record = await this.#recordOf(kept);
      const { room, game, at } = kept;
      await this.#keep([record ? { room, game, at, record } : { ...kept, gone: true }]);
      await this.#summarise();
    }
  }

  /** @param {KeptGame[]} wanted */
  async workOutLuck(wanted) {
    for (const kept of wanted) {
      if (kept.record && !kept.luck) {
        const review = await backend.reviewOf(sourceOf(kept.record), { signal: this.#signal });
        const luck = byColour(review.seats).map(([colour, seat]) => [colour, luckOf(seat)]);
        await this.#keep([{ ...kept, luck: Object.fromEntries(luck) }]);
        this.#changed();
      }
    }
  }

  /** @param {KeptGame[]} changed */
  async #keep(changed) {
    if (changed.length === 0 || this.#signal.aborted) {
      return;
    }
    changed.forEach((kept) => this.games.set(keyOf(kept), kept));
    await keepGames(changed);
  }

  async #changedSaves() {
    return (await recordsHere()).flatMap(({ seen, isLatest, ...found }) => {
      const kept = this.games.get(keyOf(found));
      const at = kept && !isLatest ? kept.at : seen;
      return kept?.record === found.record ? [] : { ...found, at };
    });
  }

  /** @param {{room: string, game: number}} source */
  #recordOf = (source) => unlessRefused(roomRecord(source));

  /** @param {Listed} listed */
  async #followRoom({ view, mine, me, seen }) {
    const { room } = view;
    const played = me?.people.flatMap((person) => person.played ?? []) ?? [];
    for (const game of range(Math.max(1, view.game - GAMES_ASKED + 1), view.game)) {
      const kept = this.games.get(keyOf({ room, game }));
      const isLatest = game === view.game;
      if (isLatest && view.phase !== 'over') {
        await this.#keep(kept ? [{ room, game, at: kept.at }] : []);
        continue;
      }
      const isOurs = isLatest ? mine.length > 0 : played.includes(game);
      const isWanted = kept
        ? !kept.record || (kept.rev ?? view.rev) !== view.rev
        : isOurs && !storedRoom(room).settled?.includes(game);
      const record = isWanted && (await this.#recordOf({ room, game }));
      if (record) {
        const known = record === kept?.record ? kept : { room, game, at: kept?.at ?? seen, record };
        await this.#keep([{ ...known, rev: isLatest ? view.rev : undefined }]);
      }
    }
    await this.#summarise();
  }

  /**
   * @param {KeptGame} kept
   * @returns {Promise<Summary | undefined>} Nothing if it needs no new one, or can have none.
   */
  async #summaryOf({ record, summary }) {
    const isCurrent = byColour(summary?.seats ?? {}).some(
      ([, seat]) => seat?.character !== undefined,
    );
    const text = !isCurrent && (record ?? (summary && recordOfSeats(summary)));
    const replay = text && (await unlessRefused(backend.replayOf(sourceOf(text))));
    if (!replay) {
      return undefined;
    }
    const { seats, rules, winner, winners, identity, practice, position, phase, log } = replay;
    if (!record) {
      return summary && { ...summary, seats };
    }
    const hasPeople = byColour(seats).some(([, { kind }]) => kind === 'human');
    const counts = phase === 'over' && log.length > 0 && hasPeople;
    return { seats, rules, winner, winners, identity, practice, position, counts };
  }

  async #summarise() {
    const changed = [];
    try {
      for (const kept of this.games.values()) {
        const summary = await this.#summaryOf(kept);
        if (summary) {
          changed.push({ ...kept, summary });
        }
      }
    } finally {
      await this.#keep(changed);
      this.#changed();
    }
  }
}
