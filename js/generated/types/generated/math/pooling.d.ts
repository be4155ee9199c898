/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, axis: number | bigint, options: dlw_normalize_options | ArrayLike<dlw_normalize_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const normalize: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    axis: number | bigint;
    options: dlw_normalize_options | ArrayLike<dlw_normalize_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {hidden: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, mask: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const mean_pool: (args: {
    hidden: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    mask: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_normalize_options = {
    has_eps?: boolean;
    eps?: number;
};
