// The page's addresses: home, #setup, #history, #review, #analysis, r/ID, r/ID#review=GAME,
// r/ID#league and r/ID#league/review=GAME. No server knows a game that runs at this device, so its
// addresses are #r/ID and #r/ID/review=GAME. The query, as in ?pace=, goes along everywhere.

import { HAS_SERVER, isLocalId, ROOT } from './environment.js';

export function currentAddress() {
  if (!HAS_SERVER || location.hash.startsWith('#r/')) {
    const [, room, page = ''] = /^#?(?:r\/([^/]+)\/?)?(.*)/.exec(location.hash) ?? [];
    return { room, page };
  }
  const room = /^r\/([^/]+)/.exec(location.pathname.slice(ROOT.pathname.length))?.[1];
  return { room, page: location.hash.slice(1) };
}

// A sheet adds a "stop" to the history, at the same address, so that Back only closes the sheet.
// One that is closed otherwise leaves its stop, since history.back() would race with the next step.
// That step takes the stop's place, or Back passes over it.

const isAtStop = () => history.state?.stop === true;

/** The address of the stop that the history stands at, if it does. */
let stopAddress = isAtStop() ? location.href : '';

let closeSheets = () => false;
const changes = new EventTarget();

/** @param {() => boolean} close What Back does there. It says whether anything was open. */
export function stopBackHere(close) {
  if (!isAtStop()) {
    history.pushState({ stop: true }, '');
  }
  stopAddress = location.href;
  closeSheets = close;
}

addEventListener('popstate', ({ isTrusted }) => {
  const hasLeftStop = isTrusted && !isAtStop() && stopAddress === location.href;
  stopAddress = isAtStop() ? location.href : '';
  if (!hasLeftStop) {
    changes.dispatchEvent(new Event('change'));
  } else if (!closeSheets()) {
    history.back();
  }
});

/** @param {() => unknown} listener */
export function onAddress(listener) {
  changes.addEventListener('change', listener);
}

/**
 * @param {string} path
 * @param {string} [fragment]
 */
function go(path, fragment = '') {
  const address = new URL(`./${path}${location.search}${fragment}`, ROOT);
  // Going back from a game should lead home, and not to the form that made it.
  const replaces =
    isAtStop() || currentAddress().page === 'setup' || address.href === location.href;
  history[replaces ? 'replaceState' : 'pushState'](null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

export const goHome = () => go('');

export const goToHistory = () => go('', '#history');

export const goToAnalysis = (query = '') => go('', `#analysis${query}`);

export const goToSetup = () => go('', '#setup');

/**
 * @param {string} id
 * @param {string} [page] Within the room.
 */
export function goToRoom(id, page) {
  if (!isLocalId(id)) {
    go(`r/${id}`, page && `#${page}`);
  } else {
    go('', page ? `#r/${id}/${page}` : `#r/${id}`);
  }
}

/** @param {string} id Of the room that the game on show has become. Back then skips that game. */
export function replaceWithRoom(id) {
  history.replaceState(null, '', new URL(`r/${id}${location.search}`, ROOT));
  goToRoom(id);
}

/**
 * @param {string} id
 * @param {number} game
 */
export const goToReview = (id, game) => goToRoom(id, `review=${game}`);

/** @param {string} id */
export const goToLeague = (id) => goToRoom(id, 'league');

export const goToOpenRecord = () => go('', '#review');

/**
 * Reads the keys that a link carries, and takes them out of the address: they are a secret. Older
 * links have `seats=red.KEY-green.KEY`.
 */
export function takeCarriedKeys() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const seats = fields.get('seats')?.split('-') ?? [];
  const keys = [...fields.getAll('key'), ...seats.map((seat) => seat.split('.')[1] ?? '')];
  if (keys.length > 0) {
    history.replaceState(null, '', location.pathname + location.search);
  }
  return keys;
}
