export class Head {
    /**
     * @param {Source} source
     * @param {Transfer} transfer
     */
    constructor(source: Source, transfer: Transfer);
    /** As much as has been read. */
    bytes: Uint8Array<ArrayBuffer>;
    source: Source;
    transfer: Transfer;
    /**
     * Reads on to byte `end`, or to the file's end. Memory grows with what really arrives.
     * @param {number} [end]
     */
    extend(end?: number): Promise<this>;
    /**
     * The header's bytes, from `start` to `end`.
     * @param {number} start
     * @param {number} end
     */
    take(start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
    /**
     * Checks the file's size against its header's. Where a server hides it, the last byte tells.
     * @param {number} expected
     * @param {boolean} mayBeLonger
     */
    requireSize(expected: number, mayBeLonger: boolean): Promise<void>;
    /** The first bytes, a character for each. */
    get signature(): string;
    /**
     * @param {string} problem It follows the file's name.
     * @param {ErrorOptions} [options]
     * @returns {Error}
     */
    malformed(problem: string, options?: ErrorOptions): Error;
    /**
     * For a file that does not start as it should: says what it is instead, if that is known.
     * @param {string} expected
     * @param {string} reason
     * @returns {Error}
     */
    stranger(expected: string, reason: string): Error;
}
import type { Source } from './source.js';
import type { Transfer } from './task.js';
