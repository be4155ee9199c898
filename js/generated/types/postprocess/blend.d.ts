/** @import { Exports } from '../generated/interpolate.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/**
 * Options that have been checked.
 * @typedef {{width: number, height: number, mode?: string, alignCorners?: boolean, antialias?: boolean}} Sampling
 */
/**
 * @param {Tensor} tensor
 * @param {Sampling} sampling
 * @param {string} dtype Of the tensor that `call` returns.
 * @param {(exports: Exports) => number} call
 */
export function sample(tensor: Tensor, sampling: Sampling, dtype: string, call: (exports: Exports) => number): Tensor;
/**
 * `interpolate`, in the modes `'bilinear'` and `'bicubic'`.
 * @param {Tensor} tensor
 * @param {Sampling} sampling
 */
export function blend(tensor: Tensor, sampling: Sampling): Tensor;
/**
 * Options that have been checked.
 */
export type Sampling = {
    width: number;
    height: number;
    mode?: string;
    alignCorners?: boolean;
    antialias?: boolean;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Exports } from '../generated/interpolate.js';
