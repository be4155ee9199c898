export class Download {
    /**
     * @param {number} start
     * @param {number} end
     * @param {(chunk: Uint8Array) => unknown} sink
     * @param {Transfer} transfer
     */
    constructor(start: number, end: number, sink: (chunk: Uint8Array) => unknown, transfer: Transfer);
    /** The most bytes to ask for at once. */
    most: number;
    at: number;
    end: number;
    transfer: Transfer;
    /** Where the next request starts. */
    get start(): number;
    /** Has the next request ask for the last bytes again. */
    doubtTail(): void;
    /**
     * @param {Uint8Array} chunk
     * @param {number} at Where in the file it claims to be.
     * @returns {string | undefined} The objection, if it differs from the last bytes that came before.
     */
    testTail(chunk: Uint8Array, at: number): string | undefined;
    /** @param {Uint8Array} bytes Those at `at`. */
    accept(bytes: Uint8Array): unknown;
    #private;
}
import type { Transfer } from './transfer.js';
