/**
 * A processor's row in a function's table, and its config.
 * @template Row
 * @param {unknown} processor
 * @param {Record<string, Row>} table By class, without `ImageProcessor`.
 * @param {string} caller
 */
export function rowOf<Row>(processor: unknown, table: Record<string, Row>, caller: string): {
    row: Row;
    config: import("../config.js").Config;
};
/**
 * Gives a function that takes a tensor from `outputs` by its name and its axes. An axis is a length,
 * or a word, which must have one length wherever it stands.
 * @param {unknown} outputs
 * @param {string} [owner] What the caller calls `outputs`.
 */
export function readerOf(outputs: unknown, owner?: string): (key: string, axes: (string | number)[]) => Tensor;
/** @typedef {ReturnType<typeof readerOf>} Reader */
/**
 * The size of a tensor's last two axes.
 * @param {Tensor} maps
 * @returns {Size}
 */
export function sidesOfMaps(maps: Tensor): Size;
/**
 * A threshold, as PyTorch compares it with float32 scores.
 * @param {unknown} value
 * @param {string} name
 */
export function toThreshold(value: unknown, name: string): number;
/**
 * The answer for each image of a batch. Only the tensors in those outlive the call.
 * @template Item
 * @param {Tensor} batch Any output.
 * @param {unknown} sizes The option.
 * @param {(image: number, size: Size | undefined) => Item} answer
 * @returns {Item[]}
 */
export function eachImage<Item>(batch: Tensor, sizes: unknown, answer: (image: number, size: Size | undefined) => Item): Item[];
export type Reader = ReturnType<typeof readerOf>;
/**
 * By Python's names.
 */
export type ModelOutputs = Readonly<Record<string, Tensor>>;
export type SizesOption = {
    /**
     * Of each photo. Without it, nothing is resized.
     */
    sizes?: readonly ImageSize[] | undefined;
};
import type { Tensor } from '../../tensor/tensor.js';
import type { Size } from '../config.js';
import type { ImageSize } from '../../image/pixels.js';
