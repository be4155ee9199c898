/** @import { Output } from '../outputs.js' */
/**
 * @param {string} name
 * @returns {Output} `[1, frames, channels, height, width]`.
 */
export function clip(name: string): Output;
export function clipMask(config: import("../config.js").Config): false | ((batch: import("../batch.js").Batch) => Record<string, Tensor>);
export function clipPatches(config: import("../config.js").Config): false | ((batch: import("../batch.js").Batch) => Record<string, Tensor>);
import type { Output } from '../outputs.js';
import { Tensor } from '../../tensor/tensor.js';
