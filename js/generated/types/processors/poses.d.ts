/**
 * The boxes of each image.
 * @param {unknown} boxes Those of the only image, or a list of them for each.
 * @param {number} [count] Of images, where that is known.
 */
export function toBoxLists(boxes: unknown, count?: number): number[][][];
/** @param {Config} config */
export function inputSizeOf(config: Config): Size;
/**
 * The part of the photo that the model sees for a box: the box, grown to the model's shape, and
 * a margin.
 * @param {number[]} box
 * @param {Size} input The model's size.
 * @param {number} factor The config's `normalize_factor`.
 * @returns {{centre: Size, span: Size}}
 */
export function viewOfBox([left, top, width, height]: number[], input: Size, factor: number): {
    centre: Size;
    span: Size;
};
export function poseTiles(config: Config): false | import("./plan.js").Cut;
export function poseStack(config: Config): false | ((batch: import("./batch.js").Batch) => Record<string, import("../index.js").Tensor>);
/** Boxes are measured in units of this many pixels, whatever `normalize_factor` made them. */
export const UNIT: 200;
/** @type {Extra} */
export const BOXES: Extra;
import type { Config } from './config.js';
import type { Size } from './config.js';
import type { Extra } from './batch.js';
