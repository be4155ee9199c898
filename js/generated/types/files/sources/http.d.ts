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
     * @param {(chunk: Uint8Array) => unknown} sink
     * @param {Transfer} transfer
     */
    read(start: number, end: number, sink: (chunk: Uint8Array) => unknown, transfer: Transfer): Promise<void>;
    /** @param {Transfer} transfer */
    findSize(transfer: Transfer): Promise<void>;
    #private;
}
import type { Transfer } from './transfer.js';
import { Identity } from './http-identity.js';
