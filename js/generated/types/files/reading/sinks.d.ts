/** @import { Packing } from './layout.js' */
/** @import { Axis, Piece, Range } from './plan.js' */
/** @import { Selection } from './select.js' */
/**
 * @typedef {object} Sink
 * @property {(chunk: Uint8Array, at: number) => void} write Takes a range's bytes in order. `at` counts as pieces do.
 * @property {() => void} [close]
 */
/**
 * For pieces that are runs of bytes in the result too, and of one length.
 * @param {Range} range
 * @param {number} address Of the result.
 * @param {number} itemsize
 * @returns {Sink}
 */
export function directSink({ pieces }: Range, address: number, itemsize: number): Sink;
/**
 * @typedef {object} Staging
 * @property {Selection} selection
 * @property {Packing} packing
 * @property {Axis[]} axes
 * @property {Tensor} target
 * @property {number} lastByte Where the stored tensor ends.
 */
/**
 * Collects bytes in a window that slides along the file, and delivers each piece once it is whole.
 * @param {Range} range
 * @param {Staging} staging
 * @returns {Sink}
 */
export function stagedSink({ first, end, pieces }: Range, staging: Staging): Sink;
export type Sink = {
    /**
     * Takes a range's bytes in order. `at` counts as pieces do.
     */
    write: (chunk: Uint8Array, at: number) => void;
    close?: (() => void) | undefined;
};
export type Staging = {
    selection: Selection;
    packing: Packing;
    axes: Axis[];
    target: Tensor;
    /**
     * Where the stored tensor ends.
     */
    lastByte: number;
};
import type { Range } from './plan.js';
import type { Selection } from './select.js';
import type { Packing } from './layout.js';
import type { Axis } from './plan.js';
import { Tensor } from '../../tensor/tensor.js';
