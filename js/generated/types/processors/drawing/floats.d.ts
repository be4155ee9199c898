/**
 * @param {Pixels} pixels
 * @param {Pass} pass It does not turn, and any padding is at the right and bottom.
 * @param {Encoding} encoding
 * @param {Tensor} out
 */
export function drawFloats(pixels: Pixels, pass: Pass, encoding: Encoding, out: Tensor): void;
export type AxisSampling = {
    /**
     * A kernel of odd length, which goes over the image first.
     */
    blur?: number[] | undefined;
    /**
     * For `'affine'`: output `i` lies at `start + i * step`.
     */
    start?: number | undefined;
    step?: number | undefined;
};
export type FloatSampling = {
    /**
     * PyTorch's by default.
     */
    spacing?: "torch" | "affine" | "zoom" | undefined;
    /**
     * For PyTorch's.
     */
    filter?: c.dlw_tap_options | undefined;
    /**
     * To whole levels, once, at the end.
     */
    rounds?: boolean | undefined;
    width?: AxisSampling | undefined;
    height?: AxisSampling | undefined;
};
/**
 * See src/processors/weights.h.
 */
export type Weights = {
    windows: Tensor;
    weights: Tensor;
};
import type { Pixels } from '../../image/pixels.js';
import type { Pass } from '../plan.js';
import type { Encoding } from '../encodings.js';
import { Tensor } from '../../tensor/tensor.js';
import * as c from '../../generated/processors/pixels.js';
