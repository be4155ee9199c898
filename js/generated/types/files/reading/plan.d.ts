/**
 * @param {Axis[]} given Of one copy of the part. None is empty.
 * @param {number[]} offsets Where each copy starts in the file. They follow each other in the result.
 * @param {Packing} packing
 * @param {Limits} limits
 * @returns {{axes: Axis[], pieces: Piece[]}} The pieces are in the file's order. They may overlap.
 */
export function cutIntoPieces(given: Axis[], offsets: number[], packing: Packing, limits: Limits): {
    axes: Axis[];
    pieces: Piece[];
};
/**
 * @param {Piece[]} pieces In the file's order.
 * @param {number} gapBytes The most that is fetched in vain to save a request.
 */
export function mergeRanges(pieces: Piece[], gapBytes: number): Range[];
/**
 * Its strides in the file and in the result.
 */
export type Axis = {
    size: number;
    from: number;
    to: number;
};
/**
 * Some steps along the first of a plan's axes, with all of the others.
 */
export type Piece = {
    /**
     * How many steps.
     */
    size: number;
    /**
     * The offset of its first element in the file.
     */
    from: number;
    /**
     * And in the result.
     */
    to: number;
    /**
     * The byte at which the block of its first element starts.
     */
    first: number;
    end: number;
};
export type Range = {
    first: number;
    end: number;
    pieces: Piece[];
};
/**
 * In elements.
 */
export type Limits = {
    /**
     * A piece has no wider gap inside it.
     */
    gap: number;
    /**
     * Nor does it span more than this.
     */
    span: number;
};
import type { Packing } from './layout.js';
