/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, slices: dlw_slice | ArrayLike<dlw_slice> | undefined, count: number}) => {view: import('../../runtime/view.js').View}} */
export const slice: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    slices: dlw_slice | ArrayLike<dlw_slice> | undefined;
    count: number;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint, index: number | bigint}) => {view: import('../../runtime/view.js').View}} */
export const select: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
    index: number | bigint;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axes: ArrayLike<number | bigint> | undefined, count: number}) => {view: import('../../runtime/view.js').View}} */
export const flip: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axes: ArrayLike<number | bigint> | undefined;
    count: number;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axes: ArrayLike<number | bigint> | undefined, count: number}) => {view: import('../../runtime/view.js').View}} */
export const permute: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axes: ArrayLike<number | bigint> | undefined;
    count: number;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, a: number | bigint, b: number | bigint}) => {view: import('../../runtime/view.js').View}} */
export const transpose: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    a: number | bigint;
    b: number | bigint;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {view: import('../../runtime/view.js').View}} */
export const reverse_axes: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axes: ArrayLike<number | bigint> | undefined, count: number}) => {view: import('../../runtime/view.js').View}} */
export const squeeze: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axes: ArrayLike<number | bigint> | undefined;
    count: number;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {view: import('../../runtime/view.js').View}} */
export const squeeze_all: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {view: import('../../runtime/view.js').View}} */
export const unsqueeze: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, shape: ArrayLike<number | bigint> | undefined, ndim: number}) => {view: import('../../runtime/view.js').View}} */
export const view_as: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    shape: ArrayLike<number | bigint> | undefined;
    ndim: number;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, shape: ArrayLike<number | bigint> | undefined, ndim: number}) => {view: import('../../runtime/view.js').View}} */
export const broadcast_to: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    shape: ArrayLike<number | bigint> | undefined;
    ndim: number;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, shape: ArrayLike<number | bigint> | undefined, strides: ArrayLike<number | bigint> | undefined, ndim: number, offset: number | bigint}) => {view: import('../../runtime/view.js').View}} */
export const as_strided: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    shape: ArrayLike<number | bigint> | undefined;
    strides: ArrayLike<number | bigint> | undefined;
    ndim: number;
    offset: number | bigint;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, dtype: import('../../runtime/dtype.js').DType}) => {view: import('../../runtime/view.js').View}} */
export const bitcast: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    view: import("../../runtime/view.js").View;
};
export type dlw_slice = {
    start?: number | bigint;
    stop?: number | bigint;
    step?: number | bigint;
    is_index?: boolean;
};
