// The first release called a bot "Bot (easy)", where it now has a character's name. That is the one
// difference that a released text may have.

const PETS = 'Žuća|Zeka|Meda|Maca|Жућа|Зека|Меда|Маца';
const CHILDREN = 'Laza|Cica|Žika|Buba|Лаза|Цица|Жика|Буба';
const NEIGHBOURS = 'Ruža|Lala|Brka|Cana';
const SAGES = 'Vuja|Sova|Lija|Profa';

/** By the levels' words in the released texts. */
const NAMES = new Map([
  ...['easy', 'lak', 'лак', 'random', 'nasumičan', 'насумичан'].map((level) => [level, PETS]),
  ...['medium', 'greedy', 'pohlepan', 'похлепан'].map((level) => [level, CHILDREN]),
  ['hard', NEIGHBOURS],
  ['expert', SAGES],
  ['exact', SAGES],
]);

const RELEASED_BOT = /((?:Bot|Бот) \([^)]+\))/;

const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** One of that level's names, with what stood in the brackets or without. */
function botPattern(bot) {
  const [, brackets, level] = bot.match(/( \(([^,)]+).*)/);
  return `(?:${NAMES.get(level)})(?:${literal(brackets)})?`;
}

function differsOnlyInNames(line, released) {
  const parts = released.split(RELEASED_BOT);
  const pattern = parts.map((part, index) => (index % 2 === 0 ? literal(part) : botPattern(part)));
  return new RegExp(`^${pattern.join('')}$`).test(line);
}

/** `text`, with the released line for each that differs from it only so. */
export function withReleasedBotNames(text, released) {
  const old = released.split('\n');
  const lines = text.split('\n');
  return lines
    .map((line, at) => (differsOnlyInNames(line, old[at] ?? '') ? old[at] : line))
    .join('\n');
}
