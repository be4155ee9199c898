/**
 * @typedef {object} Exports
 * @property {(dtype: number) => number} dequantize
 * @property {(dtype: number) => number} quantize
 * @property {(dtype: number) => number} quantize_scale
 * @property {(number: number) => 0 | 1} describe_encoding
 * @property {(number: number, dtype: number) => number} dequantize_blocks
 */
export const DLW_ENCODING_COUNT: 40;
/** @typedef {{numbers: ReadonlyArray<number>, are_tensors: ReadonlyArray<number>, block_ndim: number, block: ReadonlyArray<number>}} dlw_linear_options_values */
/** @type {import('../runtime/record.js').Layout<dlw_linear_options_values>} */
export const dlw_linear_options: import("../runtime/record.js").Layout<dlw_linear_options_values>;
export type Exports = {
    dequantize: (dtype: number) => number;
    quantize: (dtype: number) => number;
    quantize_scale: (dtype: number) => number;
    describe_encoding: (number: number) => 0 | 1;
    dequantize_blocks: (number: number, dtype: number) => number;
};
export type dlw_linear_options_values = {
    numbers: ReadonlyArray<number>;
    are_tensors: ReadonlyArray<number>;
    block_ndim: number;
    block: ReadonlyArray<number>;
};
