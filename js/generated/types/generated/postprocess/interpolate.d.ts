/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const interpolate: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {logits: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const segment: (args: {
    logits: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined, axis: number}) => {out: import('../../runtime/view.js').View}} */
export const nearest_positions: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined;
    axis: number;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_interpolate_options = {
    width?: number | bigint;
    height?: number | bigint;
    is_cubic?: boolean;
    align_corners?: boolean;
    antialias?: boolean;
};
