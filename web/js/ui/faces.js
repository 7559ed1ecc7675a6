// The faces of bots and people. Which character a bot is comes with its seat.

import { N_, tr } from '../app/language.js';
import { load, save } from '../app/storage.js';
import { COLOURS } from '../base/colours.js';
import { svg } from '../base/dom.js';
import { HEAD, INK, MOODS, PARTS } from './face_parts.js';

/** @import { Colour, Seat } from '../base/types.js' */
/** @import { Shape } from './face_parts.js' */

/** @typedef {keyof typeof MOODS} Mood */
/** @typedef {[skin: string, hair: string, parts: string]} Look */

const FAIR = '#ffdcb8';
const TAN = '#eebb8a';
const DARK = '#c58a5c';
const BLACK = '#463631';
const BROWN = '#8a5330';
const BLOND = '#f3c955';
const GINGER = '#e8802f';
const GREY = '#c9c6c4';
const WHITE = '#f7f2ea';
const PINK = '#f29a9a';

/** By the names in src/core/record/character.c. @type {Record<string, Look>} */
const CHARACTERS = {
  [N_('Žuća')]: ['#f0c26a', BROWN, 'muzzle floppyEars nose'],
  [N_('Zeka')]: [WHITE, PINK, 'longEars whiskers nose'],
  [N_('Meda')]: ['#b9804d', BROWN, 'roundEars muzzle nose'],
  [N_('Maca')]: ['#f6a850', '#c4621c', 'pointedEars stripes whiskers nose'],
  [N_('Gica')]: ['#fbc4bd', PINK, 'pointedEars snout'],
  [N_('Koka')]: [WHITE, '#e04a38', 'comb beak'],

  [N_('Laza')]: [TAN, BLACK, 'ears spiky'],
  [N_('Cica')]: [FAIR, GINGER, 'parted pigtails freckles'],
  [N_('Žika')]: [FAIR, BLOND, 'ears spiky glasses'],
  [N_('Buba')]: [DARK, BLACK, 'curls bow'],
  [N_('Ćira')]: [FAIR, GINGER, 'ears curls freckles'],
  [N_('Seka')]: [TAN, BLOND, 'long parted bow'],

  [N_('Ruža')]: [FAIR, GINGER, 'bun curls glasses'],
  [N_('Brka')]: [TAN, BLACK, 'ears sajkaca moustache'],
  [N_('Cana')]: [FAIR, GREY, 'parted scarf'],
  [N_('Lala')]: [FAIR, BROWN, 'ears hat moustache'],
  [N_('Gaša')]: [TAN, BLACK, 'ears chef moustache'],
  [N_('Dara')]: [TAN, BLACK, 'long short glasses'],

  [N_('Vuja')]: ['#9aa1ab', '#5d636e', 'pointedEars cheeks stripes nose'],
  [N_('Lija')]: [GINGER, BLACK, 'pointedEars cheeks nose'],
  [N_('Sova')]: ['#a9794e', '#f1d9ad', 'tufts rings glasses beak'],
  [N_('Profa')]: [FAIR, WHITE, 'beard curls glasses moustache'],
  [N_('Kralj')]: [TAN, GREY, 'beard short crown moustache'],
  [N_('Vila')]: [FAIR, '#b48ae0', 'long parted crown'],
};

/** What people choose from. The first suit anyone, so each colour starts with one of them. */
export const PEOPLE = /** @satisfies {Record<string, Look>} */ ({
  cap: [FAIR, BROWN, 'ears parted cap'],
  beanie: [TAN, BROWN, 'ears parted beanie'],
  curls: [TAN, BROWN, 'ears curls'],
  panda: [WHITE, BLACK, 'roundEars rings nose'],
  lion: ['#f8cd6b', '#c9702a', 'mane muzzle nose'],
  mouse: [GREY, PINK, 'bigEars whiskers nose'],
  girl: [FAIR, BROWN, 'parted pigtails'],
  boy: [FAIR, BROWN, 'ears spiky freckles'],
  princess: [FAIR, BLOND, 'long parted crown'],
  woman: [FAIR, BROWN, 'long short'],
  man: [TAN, BLACK, 'ears beard short'],
  bun: [DARK, BLACK, 'ears bun parted'],
  glasses: [FAIR, BLACK, 'ears short glasses'],
  grandma: [FAIR, GREY, 'ears bun parted glasses'],
  grandpa: [FAIR, WHITE, 'ears bald moustache'],
});

/** A bot that is none of the characters, as in a record from another program. @type {Look} */
const STRANGER = [GREY, GREY, 'ears glasses'];

/** @type {Map<string | null | undefined, Look>} */
const LOOKS = new Map(Object.entries({ ...CHARACTERS, ...PEOPLE }));

/**
 * @param {Shape} shape
 * @param {Look} look
 */
function drawShape({ paint, path, paired, soft }, [skin, hair]) {
  const attributes = { d: path, fill: { skin, hair }[paint] ?? paint, stroke: soft && 'none' };
  const mirrored = paired ? [svg('path', { ...attributes, transform: 'scale(-1 1)' })] : [];
  return [svg('path', attributes), ...mirrored];
}

/** @returns {Record<string, string | undefined>} Those chosen at this device, by name. */
const chosenFaces = () => Object.assign(Object.create(null), load('faces', {}));

/** @param {string} name "Player" is one person in every language. No typed name holds a #. */
function faceKey(name) {
  const numbered = COLOURS.map((_, index) => tr('Player {number}', { number: index + 1 }));
  const index = [tr('Player'), ...numbered].indexOf(name);
  return index < 0 ? name : `#${index}`;
}

/** @param {string} name */
export function chosenFace(name) {
  const faces = chosenFaces();
  return faces[faceKey(name)] ?? faces[name];
}

const changes = new EventTarget();

/**
 * @param {string} name
 * @param {string} face
 */
export function chooseFace(name, face) {
  save('faces', { ...chosenFaces(), [name]: face, [faceKey(name)]: face });
  changes.dispatchEvent(new CustomEvent('change', { detail: name }));
}

/**
 * @param {(name: string) => unknown} listener Hears who has chosen one.
 * @param {AbortSignal} signal Ends the listening.
 */
export function onFaces(listener, signal) {
  const hear = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
  changes.addEventListener('change', hear, { signal });
}

/**
 * The face that a person has chosen, or else their colour's. A room knows its people's faces.
 * @param {Partial<Seat> | undefined} seat
 * @param {Colour} colour
 */
export function personFace(seat, colour) {
  const { face, person, name } = seat ?? {};
  const chosen = face ?? (person ? undefined : chosenFace(name ?? ''));
  const all = Object.keys(PEOPLE);
  return all.find((each) => each === chosen) ?? all[COLOURS.indexOf(colour)];
}

/**
 * A seat's face, 1em wide. It is decorative: the text beside it names the seat.
 * @param {Partial<Seat> | undefined} seat
 * @param {Colour} colour
 * @param {Mood} [mood]
 */
export function seatFace(seat, colour, mood = 'calm') {
  const id = seat?.kind === 'bot' ? seat.character : personFace(seat, colour);
  const look = LOOKS.get(id) ?? STRANGER;
  const shapes = [...HEAD, ...look[2].split(' ').flatMap((part) => PARTS[part]), ...MOODS[mood]];
  const ordered = [...shapes.filter((s) => s.behind), ...shapes.filter((s) => !s.behind)];
  return svg(
    'svg',
    { class: `face ${colour}`, viewBox: '-32 -32 64 64', stroke: INK, 'aria-hidden': 'true' },
    svg('ellipse', { rx: 30, ry: 30, fill: WHITE }), // Dark hair needs it in the dark theme too.
    svg('circle', { r: 30 }),
    ...ordered.flatMap((shape) => drawShape(shape, look)),
  );
}
