// Where the page came from.

/** The scripts, styles, texts and modules of this version. This runs in its js/. */
export const FILES = new URL('../', import.meta.url);

/** The page's own address, whatever address it is shown at. FILES is its app/VERSION/. */
export const ROOT = new URL('../../', FILES);

/** The page that `covece site` writes has none. */
export const HAS_SERVER = !document.documentElement.hasAttribute('data-offline');

/** Whether this tab is a television's. It is in the query, which goes along everywhere. */
export const isBigScreen = () => new URLSearchParams(location.search).has('tv');

/* global MODULE_IS_BUILT */

/**
 * A build without the WebAssembly tools has none, and makes a room of every game.
 * @type {boolean}
 */
// @ts-expect-error Only the bundler defines it.
export const HAS_MODULE = MODULE_IS_BUILT;

/** @param {string} id A game that runs at this device has twelve hex digits. A room's is longer. */
export const isLocalId = (id) => !HAS_SERVER || /^[0-9a-f]{12}$/.test(id);
