/**
 * Numbers the regions of pixels that are not 0, from 1, in the order of their first pixels.
 * @param {Tensor} mask `[H, W]`.
 * @param {{connectivity?: 4 | 8}} [options] With 4, pixels that share only a corner are not joined.
 * @returns {{labels: Tensor, components: Component[]}} `labels` is `int32`, with 0 for the
 *   background. `components[i]` describes label `i + 1`.
 */
export function connectedComponents(mask: Tensor, options?: {
    connectivity?: 4 | 8;
}): {
    labels: Tensor;
    components: Component[];
};
/**
 * The outlines of the regions of pixels that are not 0, as OpenCV's `findContours` gives them.
 * @param {Tensor} mask `[H, W]`.
 * @param {{mode?: 'external' | 'list'}} [options] `'list'` adds holes, and what lies in them.
 * @returns {Int32Array<ArrayBuffer>[]} For each outline, the x and y of each pixel where it turns.
 */
export function findContours(mask: Tensor, options?: {
    mode?: "external" | "list";
}): Int32Array<ArrayBuffer>[];
export type Component = {
    left: number;
    top: number;
    width: number;
    height: number;
    /**
     * Its number of pixels.
     */
    area: number;
    /**
     * Their mean position.
     */
    centroid: Point;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Point } from './records.js';
