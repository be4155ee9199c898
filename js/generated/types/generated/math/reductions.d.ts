export namespace dlw_reduction {
    let sum: 0;
    let mean: 1;
    let min: 2;
    let max: 3;
    let std: 4;
    let norm: 5;
}
/** @type {(args: {reduction: number, tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_reduce_options | ArrayLike<dlw_reduce_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const reduce: (args: {
    reduction: number;
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_reduce_options | ArrayLike<dlw_reduce_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_reduce_options = {
    axes?: ArrayLike<number | bigint> | undefined;
    axis_count?: number;
    keep_dims?: boolean;
    has_correction?: boolean;
    correction?: number;
};
