// The people of a league: their order, their honours, and how each has done against the others.

import { tr, trCount } from '../../app/language.js';
import { html, icon } from '../../base/dom.js';
import { seatFace } from '../../ui/faces.js';
import { ICONS } from '../../ui/icons.js';
import { signedPercent } from '../../ui/percent.js';

/** @import { LeaguePerson } from '../../base/league_types.js' */

/**
 * A name, numbered by who came first where several people have it.
 * @param {LeaguePerson[]} people
 * @param {LeaguePerson} person
 */
export function leagueName(people, person) {
  const namesakes = people.filter((other) => other.name_key === person.name_key);
  return namesakes.length > 1 ? `${person.name} (${namesakes.indexOf(person) + 1})` : person.name;
}

/** @param {LeaguePerson} person */
export const gamesInWords = ({ games }) => trCount('{count} game', '{count} games', games);

/** @param {number} count */
const streakInWords = (count) => trCount('{count} win in a row', '{count} wins in a row', count);

/**
 * @param {LeaguePerson} winner
 * @param {LeaguePerson} loser
 */
const timesAhead = (winner, loser) =>
  winner.beat.find(({ person }) => person === loser.id)?.games ?? 0;

/**
 * @param {LeaguePerson[]} people
 * @param {LeaguePerson} person
 */
function duels(people, person) {
  return people.flatMap((other) => {
    const [won, lost] = [timesAhead(person, other), timesAhead(other, person)];
    if (won + lost === 0) {
      return [];
    }
    return html(
      'li',
      { class: 'duel' },
      html('span', {}, leagueName(people, person)),
      html('b', {}, ` ${won} : ${lost} `),
      html('span', {}, leagueName(people, other)),
      html('i', { class: 'duel-bar' }, wonShare(won / (won + lost))),
    );
  });
}

/** @param {number} share */
function wonShare(share) {
  const bar = html('i');
  bar.style.width = `${100 * share}%`;
  return bar;
}

/**
 * @param {LeaguePerson[]} people
 * @param {LeaguePerson} person
 */
function detailsOf(people, person) {
  const against = duels(people, person);
  const best = person.best_streak;
  return html(
    'div',
    { class: 'stack' },
    against.length > 0
      ? html('ul', { class: 'rows', 'aria-label': tr('Who beats whom') }, ...against)
      : html('small', {}, tr('No result against another person yet.')),
    best > 1 && html('small', {}, tr('Best run: {streak}', { streak: streakInWords(best) })),
  );
}

/**
 * @param {LeaguePerson[]} people
 * @param {LeaguePerson} person
 * @param {boolean} isOwn
 */
function summaryOf(people, person, isOwn) {
  const place = 1 + people.filter(({ wins }) => wins > person.wins).length;
  const facts = [
    isOwn && tr('you'),
    gamesInWords(person),
    person.streak > 1 && streakInWords(person.streak),
  ];
  return html(
    'summary',
    { class: 'row', 'data-key': `person-${person.id}` },
    html('span', { class: `place ${place === 1 && person.wins > 0 ? 'first' : ''}` }, `${place}`),
    seatFace({ face: person.face, person: person.id }, person.seat ?? 'red'),
    html(
      'span',
      { class: 'row-words' },
      html('b', {}, leagueName(people, person)),
      html('small', {}, facts.filter(Boolean).join(' · ')),
    ),
    html(
      'span',
      { class: 'wins' },
      html('b', {}, `${person.wins}`),
      ' ',
      html('small', {}, trCount('win', 'wins', person.wins)),
    ),
  );
}

/**
 * Most wins first. A row unfolds to show who beats whom.
 * @param {LeaguePerson[]} people
 * @param {number[]} own The people at this device.
 * @param {Set<number>} unfolded Is kept up to date.
 */
export function standings(people, own, unfolded) {
  const ranked = [...people].sort((a, b) => b.wins - a.wins || a.games - b.games);
  const rows = ranked.map((person) => {
    const { id, seat } = person;
    const ontoggle = () => (details.open ? unfolded.add(id) : unfolded.delete(id));
    const details = html(
      'details',
      { class: `league-person ${seat ?? ''}`, open: unfolded.has(id), ontoggle },
      summaryOf(people, person, own.includes(id)),
      detailsOf(people, person),
    );
    return html('li', {}, details);
  });
  return html('ol', { class: 'rows' }, ...rows);
}

/**
 * @param {LeaguePerson[]} people
 * @param {(person: LeaguePerson) => number} measure Nobody is honoured for 0 or less.
 */
function bestBy(people, measure) {
  const most = Math.max(0, ...people.map(measure));
  return most > 0 ? people.filter((person) => measure(person) === most) : [];
}

/** @param {LeaguePerson} person In whole points of winning chance, for each game. */
const luckPoints = ({ luck }) => Math.round(100 * luck);

/** @param {LeaguePerson[]} people */
export function honours(people) {
  /**
   * @param {string} path The icon's.
   * @param {string} title
   * @param {(person: LeaguePerson) => number} measure
   * @param {(figure: number) => string} inWords
   */
  const honour = (path, title, measure, inWords) => {
    const best = bestBy(people, measure);
    if (best.length === 0) {
      return [];
    }
    const words = [
      html('small', {}, title),
      html('b', {}, best.map((person) => leagueName(people, person)).join(', ')),
      html('small', {}, inWords(measure(best[0]))),
    ];
    return html('li', { class: 'honour' }, icon(path), html('p', { class: 'row-words' }, ...words));
  };
  return [
    honour(ICONS.die, tr('The luckiest'), luckPoints, (points) =>
      tr('Winning chance from the dice: {change}', { change: signedPercent(points / 100) }),
    ),
    honour(
      ICONS.target,
      tr('The most accurate'),
      ({ accuracy }) => accuracy ?? 0,
      (accuracy) => tr('Accuracy: {accuracy} of 100', { accuracy }),
    ),
    honour(
      ICONS.flag,
      tr('The longest run'),
      ({ best_streak: best }) => (best > 1 ? best : 0),
      streakInWords,
    ),
  ].flat();
}
