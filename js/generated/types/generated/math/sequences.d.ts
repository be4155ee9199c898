/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const cumsum: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const nonzero: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {start: import('../../runtime/tensor-types.js').Scalar | ArrayLike<import('../../runtime/tensor-types.js').Scalar> | undefined, stop: import('../../runtime/tensor-types.js').Scalar | ArrayLike<import('../../runtime/tensor-types.js').Scalar> | undefined, step: import('../../runtime/tensor-types.js').Scalar | ArrayLike<import('../../runtime/tensor-types.js').Scalar> | undefined, options: dlw_arange_options | ArrayLike<dlw_arange_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const arange: (args: {
    start: import("../../runtime/tensor-types.js").Scalar | ArrayLike<import("../../runtime/tensor-types.js").Scalar> | undefined;
    stop: import("../../runtime/tensor-types.js").Scalar | ArrayLike<import("../../runtime/tensor-types.js").Scalar> | undefined;
    step: import("../../runtime/tensor-types.js").Scalar | ArrayLike<import("../../runtime/tensor-types.js").Scalar> | undefined;
    options: dlw_arange_options | ArrayLike<dlw_arange_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_arange_options = {
    dtype?: import("../../runtime/dtype.js").DType;
};
