/**
 * The objects that a YOLO model found in one photo, as Ultralytics predicts them.
 * @param {Tensor} output The model's first output.
 * @param {YoloOptions} options
 * @returns {YoloDetection[]} Best first, in the pixels of `source`.
 */
export function decodeYolo(output: Tensor, options: YoloOptions): YoloDetection[];
export type YoloOptions = {
    /**
     * The size of the letterbox that the model was given.
     */
    input: Sides;
    /**
     * The size of the photo.
     */
    source: Sides;
    /**
     * The output's layout. `'v8'`, the default, is also
     * that of YOLO11 and 12, and `'end-to-end'` is that of YOLOv10 and 26.
     */
    head?: "v8" | "v5" | "end-to-end" | undefined;
    /**
     * A box needs a score above this. 0.25 by default.
     */
    scoreThreshold?: number | undefined;
    /**
     * The most that two kept boxes may overlap. 0.7 by default.
     */
    iouThreshold?: number | undefined;
    /**
     * The most objects to give: 300 by default, or `Infinity`.
     */
    limit?: Integer | undefined;
    /**
     * Boxes of different classes suppress each other too.
     */
    classAgnostic?: boolean | undefined;
    /**
     * A segmentation model's second output, `[1, E, h, w]`.
     */
    prototypes?: Tensor | undefined;
    /**
     * A pose model's `[count, 2 or 3]`, such as `[17, 3]`.
     */
    keypoints?: readonly Integer[] | undefined;
    /**
     * The model gives turned boxes.
     */
    rotated?: boolean | undefined;
};
export type YoloMask = {
    /**
     * Where in the photo `values` starts.
     */
    left: number;
    top: number;
    /**
     * `uint8` `[height, width]` over the box: 1 on the object, and 0 beside it.
     */
    values: Tensor;
};
export type YoloExtras = {
    /**
     * With `prototypes`.
     */
    mask?: YoloMask | undefined;
    /**
     * With `keypoints`: each one's `[x, y]` or `[x, y, score]`.
     */
    keypoints?: number[][] | undefined;
    /**
     * With `rotated`.
     */
    rotated?: [cx: number, cy: number, width: number, height: number, radians: number] | undefined;
    /**
     * With `rotated`.
     */
    corners?: Corners | undefined;
};
export type YoloDetection = Detection & YoloExtras;
import type { Tensor } from '../tensor/tensor.js';
import type { Sides } from './options.js';
import type { Integer } from '../arguments.js';
import type { Corners } from './records.js';
import type { Detection } from './records.js';
