/**
 * What `placement` needs of an image, and `preprocess` first.
 * @param {Record<string, unknown>} info
 * @param {string} name
 */
export function readSize(info: Record<string, unknown>, name: string): {
    format: undefined;
    width: number;
    height: number;
} | {
    format: number;
    rotation: number;
    flip: boolean;
    width: number;
    height: number;
};
/**
 * @param {unknown} pixels
 * @returns {dlw_lent_image & {view?: View}} With the tensor that the pixels are in, if that is known.
 */
export function readImage(pixels: unknown): dlw_lent_image & {
    view?: View;
};
export type ImageSize = {
    /**
     * As it is stored, before `rotation`.
     */
    width: number;
    height: number;
    /**
     * `'RGBA'`, `'RGBX'`, `'BGRA'`, `'BGRX'`, `'I420'` or `'NV12'`.
     */
    format?: string | null | undefined;
    /**
     * With `format`: clockwise degrees.
     */
    rotation?: number | undefined;
    /**
     * With `format`: a horizontal mirror, after `rotation`.
     */
    flip?: boolean | undefined;
};
export type ImageStorage = {
    /**
     * Grey, grey and alpha, RGB, or RGBA.
     */
    channels?: number | undefined;
    /**
     * Bytes from row to row.
     */
    stride?: number | undefined;
    /**
     * Another name for `stride`.
     */
    bytesPerRow?: number | undefined;
    /**
     * With `format`: where each plane is.
     */
    layout?: readonly {
        offset: number;
        stride: number;
    }[] | undefined;
    /**
     * For YUV.
     */
    colorSpace?: string | {
        matrix?: string | null;
        fullRange?: boolean | null;
    } | null | undefined;
};
export type ImageInfo = ImageSize & ImageStorage;
/**
 * An `ImageData` or its like, a video frame's planes, sharp's raw output, or a `uint8` Tensor
 * `[height, width, channels]`.
 */
export type Pixels = ({
    data: Uint8Array | Uint8ClampedArray;
} & (ImageInfo | {
    info: ImageInfo;
})) | Tensor;
import type { dlw_lent_image } from '../generated/image/preprocess.js';
import type { View } from '../runtime/view.js';
import { Tensor } from '../tensor/tensor.js';
