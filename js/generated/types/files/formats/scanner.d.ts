/** Its reads may only be called inside a step of `repeat` or `once`. */
export class Scanner {
    /** @param {Reader} reader */
    constructor(reader: Reader, start?: number);
    isLittleEndian: boolean;
    reader: Reader;
    get position(): number;
    /**
     * Calls `step` until it gives false. A step that runs out of bytes starts again once they have come,
     * so it must change nothing before its last read.
     * @param {() => boolean} step
     */
    repeat(step: () => boolean): Promise<void>;
    /**
     * @template Result
     * @param {() => Result} step
     */
    once<Result>(step: () => Result): Promise<Result>;
    /**
     * Bytes that a step skips last are never fetched.
     * @param {number} length
     */
    skip(length: number): void;
    /** @param {number} length */
    bytes(length: number): Uint8Array<ArrayBufferLike>;
    /** @param {number} length In bytes of UTF-8. */
    text(length: number): string;
    uint8(): number;
    uint16(): number;
    uint32(): number;
    /** Rounded if it is past 2^53, where no size is valid. */
    uint64(): number;
    bigUint64(): bigint;
    float32(): number;
    float64(isLittleEndian?: boolean): number;
    #private;
}
import type { Reader } from '../reader.js';
