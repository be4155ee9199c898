/** @import { Batch } from './batch.js' */
/** @import { Part, Size } from './config.js' */
/** @import { Plan, Tile } from './plan.js' */
/** @typedef {Part<(batch: Batch) => Record<string, Tensor>>} Output */
/** @param {number[] | number[][]} values */
export function integers(values: number[] | number[][]): Tensor;
/** @param {Size[]} sizes */
export function sizeRows(sizes: Size[]): Tensor;
/**
 * @param {{image: number}[]} items Tiles, or the like.
 * @param {string[]} results What each becomes, in words.
 */
export function requireAlike(items: {
    image: number;
}[], results: string[]): void;
/** @param {Tile[]} tiles */
export function commonSize(tiles: Tile[]): Size;
/**
 * Every tile of every image, as `[tiles, channels, height, width]`.
 * @param {Batch} batch
 * @param {Size} size
 */
export function stackOf({ tiles, channels, dtype, draw }: Batch, size?: Size): Tensor;
export function stacked(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function stackedByImage(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function ideficsSample(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function pixelMask(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
/**
 * @param {string} name
 * @returns {Output}
 */
export function sourceSizes(name: string): Output;
/**
 * @param {string} name
 * @returns {Output}
 */
export function resizedSizes(name: string): Output;
/**
 * A number for each image.
 * @param {string} name
 * @param {(plan: Plan) => number} count
 * @returns {Output}
 */
export function counted(name: string, count: (plan: Plan) => number): Output;
export function lfmGrids(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export type Output = Part<(batch: Batch) => Record<string, Tensor>>;
import { Tensor } from '../tensor/tensor.js';
import type { Size } from './config.js';
import type { Tile } from './plan.js';
import type { Batch } from './batch.js';
import type { Plan } from './plan.js';
import type { Part } from './config.js';
