/** @import { Tensor } from '../tensor/tensor.js' */
/**
 * Options that have been checked.
 * @typedef {{width: number, height: number, mode?: string, alignCorners?: boolean, antialias?: boolean}} Sampling
 */
/** @param {Sampling} sampling */
export function optionsOf({ width, height, mode, alignCorners, antialias }: Sampling): {
    width: number;
    height: number;
    is_cubic: boolean;
    align_corners: boolean | undefined;
    antialias: boolean | undefined;
};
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
