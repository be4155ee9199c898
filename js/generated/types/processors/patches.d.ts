/**
 * @param {Size} size
 * @param {number} patch
 * @param {number} multiple What each side must be made of.
 * @returns {Size} In patches.
 */
export function gridOf(size: Size, patch: number, multiple?: number): Size;
/**
 * Draws a tile as Qwen's patches. It stands for each of the frames that `blocks` has.
 * @param {Batch} batch
 * @param {Tile} tile
 * @param {Tensor} blocks `[down, across, merge, merge, channels, frames, patch, patch]`.
 */
export function drawMerged({ channels, dtype, draw }: Batch, tile: Tile, blocks: Tensor): void;
export function qwenPatches(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function siglip2Patches(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function lfmPatches(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function gemma4Patches(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
import type { Size } from './config.js';
import type { Batch } from './batch.js';
import type { Tile } from './plan.js';
import { Tensor } from '../tensor/tensor.js';
