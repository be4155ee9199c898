export const DLW_ENCODING_COUNT: 42;
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, linear: dlw_linear | ArrayLike<dlw_linear> | undefined, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const dequantize: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    linear: dlw_linear | ArrayLike<dlw_linear> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, linear: dlw_linear | ArrayLike<dlw_linear> | undefined, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const quantize: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    linear: dlw_linear | ArrayLike<dlw_linear> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, linear: dlw_linear | ArrayLike<dlw_linear> | undefined, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const quantize_scale: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    linear: dlw_linear | ArrayLike<dlw_linear> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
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
export type dlw_parameter = {
    tensor?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    number?: number;
};
export type dlw_linear = {
    scale?: dlw_parameter;
    zero_point?: dlw_parameter;
    block?: ArrayLike<number | bigint> | undefined;
    block_ndim?: number;
};
export type dlw_name = {
    text?: string;
};
