// What a room adds to the game screen: its questions, its news, and who is there.

import { isBigScreen } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { settings } from '../../app/settings.js';
import { Refusal } from '../../backend/refusal.js';
import { noteLook, rollsSeen } from '../../backend/rooms.js';
import { attempt } from '../../ui/errors.js';
import { playSound } from '../../ui/sounds.js';
import { newsInWords } from '../news.js';
import { notificationsOffer } from '../notifications.js';
import { askingNotice, canBeAsked, openAsking, requestNotice } from '../seat_requests.js';
import { timeLeftInWords } from './clock.js';
import { replayMissed } from './missed.js';
import { proposalNotice, questionNotice, reclaimNotice, standInNotice } from './proposals.js';
import { flyReaction } from './reaction_art.js';
import { openReactions, REACTIONS } from './reactions.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Message, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */
/** @import { GameParts } from './playback.js' */
/** @import { Act } from './proposals.js' */

export class RoomNotices {
  #room;
  #parts;
  #act;
  #redraw;
  #online = true;
  /** News up to this rev has been told, or is from before the screen. */
  #toldRev;
  /** The rolls that had been played when our time ran out. @type {number | undefined} */
  #timedOutAt;
  /** The words of the notice that was last put away. */
  #dismissed = '';

  /**
   * @param {Room} room
   * @param {GameParts} parts
   * @param {Act} act
   * @param {() => void} redraw
   */
  constructor(room, parts, act, redraw) {
    this.#room = room;
    this.#parts = parts;
    this.#act = act;
    this.#redraw = redraw;
    this.#toldRev = room.view.rev - 1;
  }

  /** @param {Message} message */
  hear(message) {
    if (message.type === 'view') {
      this.#takeNews(message.view);
      if (this.#isOursOverDays) {
        noteLook(message.view);
      }
      if (this.#room.asking === 'waiting') {
        this.#dismissed = '';
      }
    } else if (message.type === 'link') {
      this.#online = message.online;
    } else if (message.type === 'restored') {
      this.#toldRev = this.#room.view.rev;
      this.#tell(() => new Refusal('restored').message);
    } else if (message.type === 'reaction' || message.type === 'spectator_reaction') {
      this.#showReaction(message);
    }
  }

  /** @returns {Notice | null} What matters most to this device just now. */
  get notice() {
    const room = this.#room;
    const { view, presence } = room;
    const mine = room.seats();
    return (
      this.#troubleNotice() ??
      questionNotice(view, mine, this.#act) ??
      requestNotice(room) ??
      reclaimNotice(view, mine, this.#act) ??
      standInNotice(view, mine, presence, this.#act) ??
      proposalNotice(view, mine, this.#act) ??
      this.#dismissible(this.#timedOutNotice() ?? askingNotice(room) ?? this.#watchingNotice()) ??
      notificationsOffer(room, this.#redraw)
    );
  }

  get timeLeft() {
    return timeLeftInWords(this.#room.view, this.#room.presence);
  }

  get presence() {
    return this.#room.presence;
  }

  get #isOursOverDays() {
    return this.#room.view.days && this.#room.seats().length > 0;
  }

  /** Rolls were played in a game over days while the page was hidden. */
  get hasUnseenRolls() {
    return this.#isOursOverDays && rollsSeen(this.#room.view) < this.#room.view.rolls;
  }

  /**
   * @param {View} view Before it is heard.
   * @param {() => boolean} isOvertaken
   */
  replayMissed(view, isOvertaken) {
    return this.#isOursOverDays ? replayMissed(this.#parts, view, isOvertaken) : undefined;
  }

  react() {
    openReactions(this.#room);
  }

  /** @param {() => string} words */
  #tell(words) {
    this.#parts.notices.flash(words(), { long: true });
    this.#parts.log.note(words);
  }

  /** @param {View} view */
  #takeNews({ news, seats, log, rolls }) {
    const mine = this.#room.seats();
    const since = this.#timedOutAt ?? rolls;
    if (
      mine.length === 0 ||
      log.some(({ roll, colour }) => roll > since && mine.includes(colour))
    ) {
      this.#timedOutAt = undefined;
    }
    if (!news || news.rev <= this.#toldRev || !newsInWords(news, seats)) {
      return;
    }
    this.#toldRev = news.rev;
    const words = () => newsInWords(news, seats);
    if (news.kind === 'timed_out' && news.seat && mine.includes(news.seat)) {
      // Whoever has missed a turn would miss a passing note too.
      this.#timedOutAt = rolls;
      this.#dismissed = '';
      this.#parts.log.note(words);
    } else {
      this.#tell(words);
    }
  }

  /** @param {Extract<Message, {reaction: string}>} message */
  #showReaction(message) {
    if (!settings.reactions) {
      return;
    }
    const { board, players, notices, announcer } = this.#parts;
    const words = tr(REACTIONS[message.reaction]);
    if (message.type === 'reaction') {
      flyReaction(board.element, message.reaction, message.colour);
      players.react(message.colour, message.reaction === 'oops' ? 'wince' : 'cheer');
      notices.bubble(message.colour, words);
      announcer.say(`${nameAmong(this.#room.view.seats, message.colour)}: ${words}`);
    } else {
      flyReaction(board.element, message.reaction);
      notices.flash(tr('{name} (watching): {words}', { name: message.name, words }));
    }
    playSound(message.reaction === 'nudge' ? 'turn' : 'reaction');
  }

  #troubleNotice() {
    if (this.presence?.store === 'away') {
      return { text: tr('The server cannot get at its games. Play goes on as soon as it can.') };
    }
    return this.#online ? null : { text: offlineInWords(this.#room) };
  }

  #timedOutNotice() {
    const text = tr('Your time ran out, so a bot played that turn.');
    return this.#timedOutAt === undefined ? null : { text };
  }

  /** @returns {Notice | null} */
  #watchingNotice() {
    const room = this.#room;
    if (room.seats().length > 0 || !canBeAsked(room.view) || isBigScreen()) {
      return null;
    }
    const ask = attempt(() => openAsking(room));
    return { text: tr('You are watching.'), answers: [[tr('Take a seat'), ask]] };
  }

  /**
   * On a small phone a notice hides the log, so one that may stay for long can be put away.
   * @param {Notice | null} notice
   * @returns {Notice | null}
   */
  #dismissible(notice) {
    if (notice && notice.text === this.#dismissed) {
      return null;
    }
    const dismiss = () => {
      this.#dismissed = notice?.text ?? '';
      this.#redraw();
    };
    return notice && { ...notice, dismiss: this.#room.asking === 'waiting' ? undefined : dismiss };
  }
}

/** @param {Room} room */
export function offlineInWords(room) {
  return room.seats().length > 0
    ? tr('The connection is down. Your seat is waiting for you.')
    : tr('The connection is down. Trying again…');
}
