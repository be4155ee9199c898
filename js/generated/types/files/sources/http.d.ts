/** A `Source`. */
export class HttpSource {
    /**
     * @param {URL} url
     * @param {URL} [otherUrl] What to try if `url` is denied.
     */
    constructor(url: URL, otherUrl?: URL, identity?: Identity);
    ignoresRanges: boolean;
    label: string;
    name: string | undefined;
    get size(): number | undefined;
    /**
     * Beside the URL that was given: a redirect may lead to a signed one, which has no siblings.
     * @param {string[]} parts
     */
    sibling(parts: string[]): HttpSource;
    /**
     * @param {number} start
     * @param {number} end
     * @param {Download['sink']} sink
     * @param {Transfer} transfer
     */
    read(start: number, end: number, sink: Download["sink"], transfer: Transfer): Promise<void>;
    /** @param {Transfer} transfer */
    findSize(transfer: Transfer): Promise<void>;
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
    transfer: Transfer;
};
import type { Transfer } from './transfer.js';
import { Identity } from './http-identity.js';
