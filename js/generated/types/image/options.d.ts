/**
 * @param {unknown} options
 * @param {readonly string[]} [otherKeys] That the caller reads itself.
 */
export function readOptions(options: unknown, otherKeys?: readonly string[]): {
    regions: import("../generated/image/preprocess.js").dlw_image_region[] | undefined;
    warps: import("../generated/image/preprocess.js").dlw_image_warp[] | undefined;
    options: {
        background: number[] | undefined;
        has_background: boolean;
        color: number;
        region: import("../generated/image/preprocess.js").dlw_image_region | undefined;
        warp: import("../generated/image/preprocess.js").dlw_image_warp | undefined;
        resize: import("../generated/image/preprocess.js").dlw_image_resize | undefined;
        filter: number;
        resampler: number;
        crop: import("../generated/image/preprocess.js").dlw_image_crop | undefined;
        pad: import("../generated/image/preprocess.js").dlw_image_pad | undefined;
        normalization: {
            scale: number[] | undefined;
            has_scale: boolean;
            mean: number[] | undefined;
            has_mean: boolean;
            std: number[] | undefined;
            has_std: boolean;
        };
        layout: number;
        dtype: import("../runtime/dtype.js").DType | undefined;
    };
    out: Tensor | undefined;
};
export type Steps = {
    /**
     * The red, green and blue to lay the image over.
     */
    background?: ArrayLike<number> | undefined;
    /**
     * A list makes a batch.
     */
    region?: Region | readonly Region[] | undefined;
    /**
     * A list makes a batch.
     */
    warp?: Warp | readonly Warp[] | undefined;
    resize?: Resize | undefined;
    filter?: "nearest" | "bilinear" | "bicubic" | "box" | "lanczos" | undefined;
    /**
     * Whose arithmetic `filter` has.
     */
    resampler?: "torchvision" | "pillow" | "opencv" | undefined;
    crop?: Crop | undefined;
    pad?: Pad | undefined;
    /**
     * Any float dtype, `uint8` or `int32`.
     */
    dtype?: string | undefined;
    /**
     * A writable view to fill and return.
     */
    out?: Tensor | undefined;
};
export type PreprocessOptions = Encoding & Steps;
export type Settings = ReturnType<typeof readOptions>;
import type { Tensor } from '../tensor/tensor.js';
import type { Region } from './cuts.js';
import type { Warp } from './cuts.js';
import type { Resize } from './stages.js';
import type { Crop } from './stages.js';
import type { Pad } from './stages.js';
import type { Encoding } from './encoding.js';
