/** Text that is a path or a URL. */
import { quote } from '../../errors.js';

/**
 * Whether it is a URL other than a `file:` one.
 * @param {string} location
 */
export function isUrl(location) {
  return /^\s*(https?:|data:|(?!file:)[a-z][\w+.-]+:\/\/)/i.test(location);
}

/**
 * For a message: text that may be a URL, even one with no scheme, without its password and query.
 * @param {string} location
 */
export function quoteLocation(location) {
  const credentials = /(?<=^[^/]*\/\/)[^]*@|^[^/:]*:[^/]*@/;
  return quote(location.replace(credentials, '').replace(/\?[^]*/, ''));
}
