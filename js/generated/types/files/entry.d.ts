/**
 * How far into a byte `count` elements end.
 * @param {number} count
 * @param {string} dtype
 */
export function bitsIntoByte(count: number, dtype: string): number;
/**
 * A meta tensor for a shape that a header gives. C checks its sizes.
 * @param {Head} head
 * @param {string | undefined} name
 * @param {unknown} shape
 * @param {string} dtype
 */
export function describe(head: Head, name: string | undefined, shape: unknown, dtype: string): Tensor;
/**
 * @param {Entry} entry
 * @returns {Tensor} A meta tensor of its own, to take views of.
 */
export function layoutOf({ meta }: Entry): Tensor;
/**
 * @param {Entry} entry
 * @param {unknown} rows
 */
export function selectRows(entry: Entry, rows: unknown): Tensor;
/**
 * Streams the elements of `part` into a new tensor of its shape and strides.
 * @param {Entry} entry
 * @param {Tensor} part A view of `layoutOf(entry)` with no gaps between its elements.
 * @param {Transfer} transfer
 */
export function readPart({ source, start, isBigEndian }: Entry, part: Tensor, transfer: Transfer): Promise<Tensor>;
export type Entry = {
    /**
     * It is handed to users, who may dispose of it: read only its metadata.
     */
    meta: Tensor;
    source: Source;
    /**
     * Where its bytes start in the source.
     */
    start: number;
    isBigEndian?: boolean | undefined;
    isFortran?: boolean | undefined;
};
import type { Head } from './head.js';
import { Tensor } from '../tensor/tensor.js';
import type { Transfer } from './task.js';
import type { Source } from './source.js';
