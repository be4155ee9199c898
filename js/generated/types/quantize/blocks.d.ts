/** C's table, by ggml's number for each encoding. */
export function encodings(): (Encoding | undefined)[];
/**
 * The values that GGUF blocks stand for, equal to ggml's.
 * @param {Tensor} bytes `uint8 [..., rowBytes]`, where a row is whole blocks.
 * @param {string} encoding Such as `'Q4_K'`.
 * @param {DequantizeBlocksOptions} [options]
 * @returns {Tensor}
 */
export function dequantizeBlocks(bytes: Tensor, encoding: string, options?: DequantizeBlocksOptions): Tensor;
export type DequantizeBlocksOptions = {
    /**
     * The float dtype of the result: `float32`.
     */
    dtype?: DTypeLike | undefined;
};
export type Encoding = {
    name: string;
    /**
     * The values in a block.
     */
    size: number;
    /**
     * Of a block.
     */
    nbytes: number;
    isDecoded: boolean;
};
import type { Tensor } from '../tensor/tensor.js';
import type { DTypeLike } from '../runtime/dtype.js';
