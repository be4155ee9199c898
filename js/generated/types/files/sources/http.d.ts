/** @import { Transfer } from './transfer.js' */
/**
 * A range on its way. It outlives a request, so that the next one goes on where that one stopped.
 * @typedef {object} Download
 * @property {number} at
 * @property {number} end
 * @property {number} most The most bytes to ask for at once.
 * @property {(chunk: Uint8Array) => unknown} sink
 */
export const MAX_SKIPPED_BYTES: number;
/** A `Source`. */
export class HttpSource {
    /**
     * @param {URL} url
     * @param {URL} [otherUrl]
     */
    constructor(url: URL, otherUrl?: URL);
    /** @type {number | undefined} */
    size: number | undefined;
    ignoresRanges: boolean;
    label: string;
    name: string | undefined;
    /**
     * Beside the URL that was given: a redirect may lead to a signed one, which has no siblings.
     * @param {string[]} parts
     */
    sibling(parts: string[]): HttpSource;
    /**
     * Runs `exchange` on a request, in its turn, and again after failures that may pass.
     * @param {(request: HttpRequest) => Promise<void>} exchange
     * @param {Transfer} transfer
     * @param {Download} [download]
     */
    persist(exchange: (request: HttpRequest) => Promise<void>, transfer: Transfer, download?: Download): Promise<void>;
    /**
     * @param {number} start
     * @param {number} end
     * @param {Download['sink']} sink
     * @param {Transfer} transfer
     */
    read(start: number, end: number, sink: Download["sink"], transfer: Transfer): Promise<void>;
    #private;
}
/**
 * A range on its way. It outlives a request, so that the next one goes on where that one stopped.
 */
export type Download = {
    at: number;
    end: number;
    /**
     * The most bytes to ask for at once.
     */
    most: number;
    sink: (chunk: Uint8Array) => unknown;
};
import { HttpRequest } from './http-request.js';
import type { Transfer } from './transfer.js';
