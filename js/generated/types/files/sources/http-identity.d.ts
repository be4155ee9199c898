/** It learns from the first reply, and tests later ones. A test gives the objection, if there is one. */
export class Identity {
    /** @param {Identity} [namer] That of the file that names this one. */
    constructor(namer?: Identity);
    /** @type {number | undefined} */
    size: number | undefined;
    /** @param {number | undefined} size */
    testSize(size: number | undefined): string | undefined;
    /**
     * @param {Headers} headers
     * @param {Extent} extent
     * @param {number} start Of the range that was asked for.
     */
    testReply(headers: Headers, extent: Extent, start: number): string | undefined;
    /**
     * A reply that ignores the range may have no header to know it by, but it starts as the file does.
     * @param {Uint8Array} chunk
     * @param {number} at Where in the file it claims to be.
     */
    testBytes(chunk: Uint8Array, at: number): "it has changed since it was opened: it starts with other bytes" | undefined;
    #private;
}
import type { Extent } from './http-reply.js';
