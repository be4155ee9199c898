/** A `Source`. */
export class StoredSource {
    /**
     * @param {Stored} stored
     * @param {Tally} [tally] All reads add to it. Without it, each whole read has its own.
     */
    constructor(stored: Stored, tally?: Tally);
    label: string;
    size: number;
    gapBytes: number | undefined;
    get ignoresRanges(): boolean | undefined;
    /**
     * @template Result
     * @param {(source: Source) => Promise<Result>} work
     * @returns {Promise<Result>}
     */
    hold<Result>(work: (source: Source) => Promise<Result>): Promise<Result>;
    /**
     * @param {number} first
     * @param {number} end
     * @param {(chunk: Uint8Array) => unknown} sink
     * @param {Transfer} transfer
     */
    read(first: number, end: number, sink: (chunk: Uint8Array) => unknown, transfer: Transfer): Promise<void>;
    /** @returns {Steps} */
    inSteps({ fillsGaps }?: {
        fillsGaps?: boolean | undefined;
    }): Steps;
    #private;
}
/**
 * The checksum of a member's bytes before `end`.
 */
export type Tally = {
    end: number;
    crc: number;
    /**
     * A read then also takes what it would leave out before it or at
     * the member's end, if that costs little.
     */
    fillsGaps?: boolean | undefined;
};
export type Stored = {
    label: string;
    archive: Source;
    /**
     * Of the member's bytes.
     */
    start: number;
    member: Member;
    /**
     * A read that leaves out no more than these at the start counts as whole.
     */
    headBytes: number;
};
import type { Source } from '../../sources/source.js';
import type { Transfer } from '../../sources/transfer.js';
import type { Steps } from '../../sources/source.js';
import type { Member } from './directory.js';
