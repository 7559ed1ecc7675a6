// Where the page came from.

/** Where the page's files are, whatever address it is shown at. This runs as js/main.js. */
export const ROOT = new URL('../', import.meta.url);

/** The page that `covece site` writes has none. */
export const HAS_SERVER = !document.documentElement.hasAttribute('data-offline');
