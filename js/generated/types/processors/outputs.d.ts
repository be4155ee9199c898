export function stacked(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function pixelMask(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function originalSizes(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function reshapedSizes(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function noCrops(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function qwenPatches(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export function siglip2Patches(config: import("./config.js").Config): false | ((batch: Batch) => Record<string, Tensor>);
export type Batch = {
    plans: Plan[];
    /**
     * Of `pixel_values`.
     */
    dtype: string;
    /**
     * Writes an image as `[3, height, width]`.
     */
    draw: (index: number, out: Tensor) => void;
};
export type Output = Part<(batch: Batch) => Record<string, Tensor>>;
import { Tensor } from '../tensor/tensor.js';
import type { Plan } from './plan.js';
import type { Part } from './config.js';
