/** What a browser bundle gets in place of read-file.js: a sharp there opens the path itself. */

/** @param {string | URL} path */
export const readFile = (path) => path;
