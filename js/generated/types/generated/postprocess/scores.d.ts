/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const argmax: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, k: number | bigint}) => {values: import('../../runtime/view.js').View, indices: import('../../runtime/view.js').View}} */
export const topk: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    k: number | bigint;
}) => {
    values: import("../../runtime/view.js").View;
    indices: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const softmax: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const sigmoid: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {min: number, max: number}} */
export const minmax: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    min: number;
    max: number;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, bar: dlw_exact | ArrayLike<dlw_exact> | undefined, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const threshold: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    bar: dlw_exact | ArrayLike<dlw_exact> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
export namespace dlw_box_format {
    let xyxy: 0;
    let cxcywh: 1;
}
/** @type {(args: {boxes: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_nms_options | ArrayLike<dlw_nms_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const nms: (args: {
    boxes: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_nms_options | ArrayLike<dlw_nms_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_exact = {
    nearest?: number;
    rest?: number;
};
export type dlw_nms_options = {
    format?: number;
    score_threshold?: number;
    iou_threshold?: number;
    limit?: number | bigint;
    class_agnostic?: boolean;
};
