export class Reader {
    /**
     * A reader with its signature.
     * @param {Source} source
     * @param {Transfer} transfer
     */
    static open(source: Source, transfer: Transfer, firstBytes?: number): Promise<Reader>;
    /**
     * @param {Source} source
     * @param {Transfer} transfer
     */
    constructor(source: Source, transfer: Transfer);
    /** The first bytes, a character for each. */
    signature: string;
    source: Source;
    label: string;
    transfer: Transfer;
    /**
     * A reader of another source, in the same call.
     * @param {Source} source
     * @param {number} [firstBytes]
     */
    open(source: Source, firstBytes?: number): Promise<Reader>;
    /**
     * The bytes from `start`: `length` of them unless the file ends, and any more that are at hand.
     * @param {number} start
     * @param {number} length
     * @param {number} [ahead] The least to fetch, if anything is. It grows while reading goes on in sequence.
     * @returns {Promise<Uint8Array>} They stay valid.
     */
    peek(start: number, length: number, ahead?: number): Promise<Uint8Array>;
    /**
     * Bytes that the file must have.
     * @param {number} start
     * @param {number} end
     */
    take(start: number, end: number, ahead?: number): Promise<Uint8Array<ArrayBufferLike>>;
    /**
     * Checks the file's size against its header's. Where a server hides it, the last byte tells.
     * @param {number} expected
     * @param {boolean} mayBeLonger
     */
    requireSize(expected: number, mayBeLonger: boolean): Promise<void>;
    /**
     * A file must not lead out of its folder, on any system.
     * @param {unknown} path That this file names.
     * @returns {string[]} Its folders and its name.
     */
    requireInside(path: unknown): string[];
    /**
     * A file that this one names.
     * @param {unknown} path
     */
    sibling(path: unknown): Promise<Source>;
    /**
     * Maps items a few at a time. The first failure ends the call.
     * @template Item, Result
     * @param {readonly Item[]} items
     * @param {(item: Item, i: number) => Promise<Result>} work
     */
    each<Item, Result>(items: readonly Item[], work: (item: Item, i: number) => Promise<Result>): Promise<Result[]>;
    /**
     * A meta tensor for a layout that the file gives. C checks its sizes.
     * @param {string | undefined} name
     * @param {unknown} shape
     * @param {string} dtype
     * @param {readonly number[]} [strides]
     * @param {number} [offset]
     */
    describe(name: string | undefined, shape: unknown, dtype: string, strides?: readonly number[], offset?: number): Tensor;
    /**
     * @param {string} problem It follows the file's name.
     * @param {ErrorOptions} [options]
     * @returns {Error}
     */
    malformed(problem: string, options?: ErrorOptions): Error;
    /**
     * @param {string} things
     * @param {number} limit
     */
    overLimit(things: string, limit: number): Error;
    /**
     * @param {string} problem It follows the file's name.
     * @returns {Error}
     */
    unsupported(problem: string): Error;
    /**
     * For a file that does not start as it should: says what it is instead, if that is known.
     * @param {string} [expected] Without it, every format has been tried.
     * @param {string} [reason]
     * @returns {Error}
     */
    wrongKind(expected?: string, reason?: string): Error;
    #private;
}
import type { Source } from './sources/source.js';
import type { Transfer } from './sources/transfer.js';
import { Tensor } from '../tensor/tensor.js';
