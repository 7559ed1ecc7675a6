// Where a review was left for the analysis board. It is kept in that step of the browser's history.

/** @typedef {{roll: number, colour?: import('../../base/types.js').Colour}} Bookmark */

/** @param {Bookmark} bookmark */
export const setBookmark = (bookmark) => history.replaceState({ bookmark }, '');

/** @returns {Bookmark | undefined} */
export const readBookmark = () => history.state?.bookmark;
