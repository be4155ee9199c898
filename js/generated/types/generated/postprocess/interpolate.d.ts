export namespace dlw_interpolate_mode {
    let bilinear: 0;
    let bicubic: 1;
    let nearest: 2;
}
/** @type {(args: {map: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, size: dlw_sides, options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const interpolate: (args: {
    map: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    size: dlw_sides;
    options: dlw_interpolate_options | ArrayLike<dlw_interpolate_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {logits: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, size: dlw_sides, options: dlw_segment_options | ArrayLike<dlw_segment_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const segment: (args: {
    logits: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    size: dlw_sides;
    options: dlw_segment_options | ArrayLike<dlw_segment_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_sides = {
    width?: number | bigint;
    height?: number | bigint;
};
export type dlw_placement = {
    width?: number | bigint;
    height?: number | bigint;
    scale_x?: number;
    scale_y?: number;
    offset_x?: number;
    offset_y?: number;
};
export type dlw_interpolate_options = {
    mode?: number;
    align_corners?: boolean;
    antialias?: boolean;
    placement?: dlw_placement | ArrayLike<dlw_placement> | undefined;
};
export type dlw_segment_options = {
    align_corners?: boolean;
    placement?: dlw_placement | ArrayLike<dlw_placement> | undefined;
};
