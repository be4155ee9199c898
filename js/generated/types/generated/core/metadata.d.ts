/** @type {(args: {dtype: import('../../runtime/dtype.js').DType}) => {}} */
export const require_values: (args: {
    dtype: import("../../runtime/dtype.js").DType;
}) => {};
/** @type {(args: {numel: number | bigint, dtype: import('../../runtime/dtype.js').DType, exact: boolean}) => {nbytes: import('../../runtime/tensor-types.js').Scalar}} */
export const data_size: (args: {
    numel: number | bigint;
    dtype: import("../../runtime/dtype.js").DType;
    exact: boolean;
}) => {
    nbytes: import("../../runtime/tensor-types.js").Scalar;
};
/** @type {(args: {shape: ArrayLike<number | bigint> | undefined, ndim: number}) => {strides: Array<number>}} */
export const shape_strides: (args: {
    shape: ArrayLike<number | bigint> | undefined;
    ndim: number;
}) => {
    strides: Array<number>;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {numel: number, nbytes: number, contiguous: boolean}} */
export const measure: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    numel: number;
    nbytes: number;
    contiguous: boolean;
};
/** @type {(args: {axis: number | bigint, ndim: number}) => {resolved: number}} */
export const resolve_axis: (args: {
    axis: number | bigint;
    ndim: number;
}) => {
    resolved: number;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, bytes: number | bigint}) => {answer: boolean}} */
export const is_aligned: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    bytes: number | bigint;
}) => {
    answer: boolean;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, own_bytes: boolean}) => {address: number}} */
export const address_of: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    own_bytes: boolean;
}) => {
    address: number;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {answer: boolean}} */
export const is_byte_run: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    answer: boolean;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {first: number, end: number}} */
export const byte_span: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    first: number;
    end: number;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, writable: boolean}) => {}} */
export const require_data: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    writable: boolean;
}) => {};
