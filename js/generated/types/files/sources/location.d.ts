/**
 * Whether it is a URL other than a `file:` one.
 * @param {string} location
 */
export function isUrl(location: string): boolean;
/**
 * For a message: text that may be a URL, even one with no scheme, without its password and query.
 * @param {string} location
 */
export function quoteLocation(location: string): string;
