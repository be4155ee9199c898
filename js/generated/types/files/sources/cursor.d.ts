/** Follows reads that go forwards through one source after another. Any other read is from a copy. */
export class Cursor {
    /**
     * @param {Copier} copy
     * @param {{finishes: boolean}} options Whether a source is read to its end before it is left.
     */
    constructor(copy: Copier, { finishes }: {
        finishes: boolean;
    });
    /**
     * As `source.read`.
     * @param {Source} source
     * @param {Parameters<Source['read']>} range
     */
    read(source: Source, start: number, end: number, sink: (chunk: Uint8Array) => unknown, transfer: Transfer): Promise<void>;
    finish(): Promise<void>;
    close(): void;
    #private;
}
/**
 * Its copy can be read anywhere.
 */
export type Copier = (source: Source, transfer: Transfer) => Promise<Source>;
import type { Source } from './source.js';
import type { Transfer } from './transfer.js';
