/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const argmax: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const argmin: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, k: number | bigint, options: dlw_topk_options | ArrayLike<dlw_topk_options> | undefined}) => {values: import('../../runtime/view.js').View, indices: import('../../runtime/view.js').View}} */
export const topk: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    k: number | bigint;
    options: dlw_topk_options | ArrayLike<dlw_topk_options> | undefined;
}) => {
    values: import("../../runtime/view.js").View;
    indices: import("../../runtime/view.js").View;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const softmax: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const log_softmax: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const sigmoid: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {min: number, max: number}} */
export const minmax: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    min: number;
    max: number;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, value: import('../../runtime/tensor-types.js').Scalar, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const threshold: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    value: import("../../runtime/tensor-types.js").Scalar;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_topk_options = {
    smallest?: boolean;
};
