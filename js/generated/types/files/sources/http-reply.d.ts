/** @param {Headers} headers */
export function isCompressed(headers: Headers): boolean;
/**
 * @param {Headers} headers
 * @returns {number | undefined} The bytes of the body, unless it is compressed.
 */
export function bodyLength(headers: Headers): number | undefined;
/**
 * Across origins, Content-Range, Content-Encoding and ETag are hidden unless the server exposes them.
 * @param {Response} response Of status 200, 206 or 416.
 * @param {number} start Of the range that was asked for.
 * @param {number} end
 * @returns {Extent | string} Or what it holds in place of that range.
 */
export function extentOf({ status, headers, type }: Response, start: number, end: number): Extent | string;
/**
 * @param {Headers} headers
 * @returns {number} The milliseconds that a busy server asks to be left alone for, or NaN.
 */
export function askedWait(headers: Headers): number;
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
/**
 * Which bytes of a file a reply claims to hold.
 */
export type Extent = {
    first: number;
    length?: number | undefined;
    /**
     * Of the file.
     */
    size?: number | undefined;
    /**
     * The server has ignored the range.
     */
    isWhole?: boolean | undefined;
};
