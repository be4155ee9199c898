/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, widths: ArrayLike<number | bigint> | undefined, count: number, value: import('../../runtime/tensor-types.js').Scalar | ArrayLike<import('../../runtime/tensor-types.js').Scalar> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const pad: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    widths: ArrayLike<number | bigint> | undefined;
    count: number;
    value: import("../../runtime/tensor-types.js").Scalar | ArrayLike<import("../../runtime/tensor-types.js").Scalar> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export namespace dlw_pad_mode {
    let edge: 0;
    let reflect: 1;
    let symmetric: 2;
    let wrap: 3;
}
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, widths: ArrayLike<number | bigint> | undefined, count: number, mode: number}) => {out: import('../../runtime/view.js').View}} */
export const extend: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    widths: ArrayLike<number | bigint> | undefined;
    count: number;
    mode: number;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint, size: number | bigint, step: number | bigint}) => {view: import('../../runtime/view.js').View}} */
export const unfold: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
    size: number | bigint;
    step: number | bigint;
}) => {
    view: import("../../runtime/view.js").View;
};
/** @type {(args: {tensors: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, count: number, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const concat: (args: {
    tensors: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    count: number;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensors: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, count: number, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const stack: (args: {
    tensors: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    count: number;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, indices: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const take: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    indices: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {a: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, b: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {answer: boolean}} */
export const equals: (args: {
    a: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    b: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    answer: boolean;
};
/** @type {(args: {a: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, b: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, rtol: number, atol: number}) => {answer: boolean}} */
export const all_close: (args: {
    a: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    b: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    rtol: number;
    atol: number;
}) => {
    answer: boolean;
};
