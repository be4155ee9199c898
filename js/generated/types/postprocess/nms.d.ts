/**
 * Non-maximum suppression, as in torchvision. Each box has its best class, and stays unless a better
 * box of that class overlaps it too much.
 * @param {Tensor} boxes `[N, 4]`.
 * @param {Tensor} scores `[N]`, or `[N, C]` for C classes.
 * @param {NmsOptions} [options]
 * @returns {Detection[]} Best first, and then by index.
 */
export function nms(boxes: Tensor, scores: Tensor, options?: NmsOptions): Detection[];
export type NmsOptions = {
    /**
     * Two corners, by default, or a centre and a size.
     */
    format?: "xyxy" | "cxcywh" | undefined;
    /**
     * A box needs a score above this. 0 by default.
     */
    scoreThreshold?: number | undefined;
    /**
     * The most that two kept boxes may overlap. 0.5 by default.
     */
    iouThreshold?: number | undefined;
    /**
     * The most boxes to give: 300 by default, or `Infinity`.
     */
    limit?: Integer | undefined;
    /**
     * Boxes of different classes suppress each other too.
     */
    classAgnostic?: boolean | undefined;
    /**
     * What `placement()` gave, for boxes in the source's pixels.
     */
    placement?: Placement | undefined;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Detection } from './records.js';
import type { Integer } from '../arguments.js';
import type { Placement } from './options.js';
