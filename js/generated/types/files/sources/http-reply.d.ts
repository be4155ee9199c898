/** What a server's reply says (RFC 9110). */
/**
 * What a reply holds. Across origins, Content-Range, Content-Encoding and ETag are hidden unless
 * the server exposes them.
 * @param {Response} response Of status 200, 206 or 416.
 * @param {number} start Of the range that was asked for.
 * @param {number} end
 * @returns {{first: number, length?: number, size?: number} | string} Or what is wrong with it.
 */
export function describeReply({ status, headers, type }: Response, start: number, end: number): {
    first: number;
    length?: number;
    size?: number;
} | string;
/** @param {Headers} headers */
export function isEncoded(headers: Headers): boolean;
/**
 * @param {Headers} headers
 * @returns {number} The milliseconds that Retry-After asks for, or NaN.
 */
export function retryAfter(headers: Headers): number;
/**
 * The words in the body of a refusal: plain text, or the message in JSON or in a store's XML.
 * @param {string} text
 */
export function reasonIn(text: string): string;
/**
 * Takes what may be secret in `url` out of words that a server or a `fetch` wrote.
 * @param {string} text
 * @param {URL} url
 */
export function withoutSecrets(text: string, url: URL): string;
/**
 * Undoes percent-encoding, and leaves alone a `%` that is none.
 * @param {string} text
 */
export function unescaped(text: string): string;
