// People whom the room knows already: questioning a name that is theirs, and saying "That is me".

import { tr } from '../../app/language.js';
import { colourName } from '../../app/names.js';
import { nameKey } from '../../backend/rooms.js';
import { button, html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { openSheet } from '../../ui/sheet.js';
import { gamesInWords, leagueName } from '../league/standings.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { LeaguePerson } from '../../base/league_types.js' */

/**
 * @param {Room} room
 * @param {LeaguePerson} person
 */
const isOwn = (room, person) => room.me.people.some(({ id }) => id === person.id);

/**
 * @param {Room} room
 * @param {LeaguePerson[]} people All of the league.
 * @param {LeaguePerson} person
 * @param {() => void} asked
 */
function claimRow(room, people, person, asked) {
  const { id, seat, games } = person;
  const name = leagueName(people, person);
  const claim = attempt(async () => {
    await room.endTyping();
    await room.ask(seat ?? id);
    asked();
  });
  const facts = [seat && colourName(seat), games > 0 && gamesInWords(person)].filter(Boolean);
  return html(
    'li',
    { class: `row ${seat ?? ''}` },
    seat && pawnIcon(seat),
    html('span', { class: 'row-words' }, html('b', {}, name), html('small', {}, facts.join(' · '))),
    button(tr('That is me'), claim, {
      'data-action': 'that-is-me',
      'aria-label': `${tr('That is me')} (${name})`,
    }),
  );
}

/** @param {Room} room */
export async function openKnownPeople(room) {
  const { people } = await room.league();
  const others = people.filter((person) => !isOwn(room, person));
  const sheet = openSheet(
    tr('Which one is you?'),
    html(
      'p',
      { class: 'quiet' },
      tr('Someone at the table lets you in, and your wins stay yours.'),
    ),
    html(
      'ul',
      { class: 'rows' },
      ...others.map((person) => claimRow(room, people, person, () => sheet.close())),
    ),
  );
}

/**
 * Uses a name at once, unless someone else in the room has it in any spelling.
 * @param {Room} room
 * @param {string} name
 * @param {() => Promise<unknown>} use
 */
export async function questionName(room, name, use) {
  const [key, { people }] = await Promise.all([nameKey(name), room.league()]);
  const namesakes = people.filter((person) => person.name_key === key);
  if (namesakes.length === 0 || namesakes.some((person) => isOwn(room, person))) {
    await use();
    return;
  }
  const keep = attempt(async () => {
    await use();
    sheet.close();
  });
  const mayClaim = room.seats().length === 0;
  const rows = namesakes.map((person) => claimRow(room, people, person, () => sheet.close()));
  const sheet = openSheet(
    mayClaim ? tr('Is that you?') : tr('Your name'),
    html(
      'p',
      {},
      tr('Someone in this room is already called {name}.', { name: namesakes[0].name }),
    ),
    mayClaim && html('ul', { class: 'rows' }, ...rows),
    button(tr('I will change my name'), () => sheet.close(), { 'data-action': 'other-name' }),
    button(tr('We have the same name'), keep, { 'data-action': 'keep-name' }),
  );
}
