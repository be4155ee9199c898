/** @type {(args: {shape: ArrayLike<number | bigint> | undefined, strides: ArrayLike<number | bigint> | undefined, ndim: number, dtype: import('../../runtime/dtype.js').DType, device: import('../../runtime/device.js').Device}) => {out: import('../../runtime/view.js').View}} */
export const meta: (args: {
    shape: ArrayLike<number | bigint> | undefined;
    strides: ArrayLike<number | bigint> | undefined;
    ndim: number;
    dtype: import("../../runtime/dtype.js").DType;
    device: import("../../runtime/device.js").Device;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {shape: ArrayLike<number | bigint> | undefined, strides: ArrayLike<number | bigint> | undefined, ndim: number, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const empty: (args: {
    shape: ArrayLike<number | bigint> | undefined;
    strides: ArrayLike<number | bigint> | undefined;
    ndim: number;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {shape: ArrayLike<number | bigint> | undefined, ndim: number, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const zeros: (args: {
    shape: ArrayLike<number | bigint> | undefined;
    ndim: number;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, dtype: import('../../runtime/dtype.js').DType, saturate: boolean}) => {out: import('../../runtime/view.js').View}} */
export const to: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
    saturate: boolean;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const contiguous: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, shape: ArrayLike<number | bigint> | undefined, ndim: number}) => {out: import('../../runtime/view.js').View}} */
export const reshape: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    shape: ArrayLike<number | bigint> | undefined;
    ndim: number;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, start: number | bigint, end: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const flatten: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    start: number | bigint;
    end: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {target: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, source: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {}} */
export const copy_from: (args: {
    target: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    source: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {};
/** @type {(args: {layout: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, bytes: Uint8Array}) => {out: import('../../runtime/view.js').View}} */
export const gather: (args: {
    layout: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    bytes: Uint8Array;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, index: ArrayLike<number | bigint> | undefined, count: number}) => {value: import('../../runtime/tensor-types.js').Scalar}} */
export const get: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    index: ArrayLike<number | bigint> | undefined;
    count: number;
}) => {
    value: import("../../runtime/tensor-types.js").Scalar;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, index: ArrayLike<number | bigint> | undefined, count: number, value: import('../../runtime/tensor-types.js').Scalar}) => {}} */
export const set: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    index: ArrayLike<number | bigint> | undefined;
    count: number;
    value: import("../../runtime/tensor-types.js").Scalar;
}) => {};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, value: import('../../runtime/tensor-types.js').Scalar}) => {}} */
export const fill: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    value: import("../../runtime/tensor-types.js").Scalar;
}) => {};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, first: number | bigint, values: ArrayLike<number> | undefined, dtype: import('../../runtime/dtype.js').DType, count: number}) => {}} */
export const write: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    first: number | bigint;
    values: ArrayLike<number> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
    count: number;
}) => {};
/** @type {(args: {value: number, dtype: import('../../runtime/dtype.js').DType}) => {rounded: number}} */
export const round_real: (args: {
    value: number;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    rounded: number;
};
/** @type {(args: {nearest: number, side: number, dtype: import('../../runtime/dtype.js').DType}) => {value: number}} */
export const approximate_real: (args: {
    nearest: number;
    side: number;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    value: number;
};
