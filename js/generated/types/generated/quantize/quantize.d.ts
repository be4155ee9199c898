export const DLW_ENCODING_COUNT: 42;
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, dtype: import('../../runtime/dtype.js').DType, options: dlw_quantize_options | ArrayLike<dlw_quantize_options> | undefined}) => {out: import('../../runtime/view.js').View, chosen_scales: import('../../runtime/view.js').View}} */
export const quantize: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
    options: dlw_quantize_options | ArrayLike<dlw_quantize_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
    chosen_scales: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, dtype: import('../../runtime/dtype.js').DType, options: dlw_quantize_options | ArrayLike<dlw_quantize_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const dequantize: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
    options: dlw_quantize_options | ArrayLike<dlw_quantize_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {number: number}) => {name: {text: string}, size: number, nbytes: number, is_decoded: boolean}} */
export const describe_encoding: (args: {
    number: number;
}) => {
    name: {
        text: string;
    };
    size: number;
    nbytes: number;
    is_decoded: boolean;
};
/** @type {(args: {bytes: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, number: number, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const dequantize_blocks: (args: {
    bytes: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    number: number;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_quantize_options = {
    scales?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    zero_points?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    has_scale?: boolean;
    scale?: number;
    zero_point?: number;
    block?: ArrayLike<number | bigint> | undefined;
    block_ndim?: number;
};
export type dlw_name = {
    text?: string;
};
