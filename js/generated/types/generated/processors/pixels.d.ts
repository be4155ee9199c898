export namespace dlw_spacing {
    let torch: 0;
    let zoom: 1;
    let affine: 2;
}
/** @type {(args: {steps: dlw_axis_steps | ArrayLike<dlw_axis_steps> | undefined, blur: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {windows: import('../../runtime/view.js').View, weights: import('../../runtime/view.js').View}} */
export const weigh_axis: (args: {
    steps: dlw_axis_steps | ArrayLike<dlw_axis_steps> | undefined;
    blur: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    windows: import("../../runtime/view.js").View;
    weights: import("../../runtime/view.js").View;
};
/** @type {(args: {part: dlw_image_part | ArrayLike<dlw_image_part> | undefined, across: dlw_axis_weights | ArrayLike<dlw_axis_weights> | undefined, down: dlw_axis_weights | ArrayLike<dlw_axis_weights> | undefined, line: dlw_level_line | ArrayLike<dlw_level_line> | undefined, target: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {}} */
export const resample: (args: {
    part: dlw_image_part | ArrayLike<dlw_image_part> | undefined;
    across: dlw_axis_weights | ArrayLike<dlw_axis_weights> | undefined;
    down: dlw_axis_weights | ArrayLike<dlw_axis_weights> | undefined;
    line: dlw_level_line | ArrayLike<dlw_level_line> | undefined;
    target: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {};
/** @type {(args: {image: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, rows: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, columns: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {lightest: number}} */
export const find_darkest: (args: {
    image: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    rows: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    columns: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    lightest: number;
};
/** @type {(args: {image: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, target: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {}} */
export const thumbnail: (args: {
    image: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    target: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {};
export type dlw_stretch = {
    first?: number | bigint;
    size?: number | bigint;
};
export type dlw_tap_options = {
    is_cubic?: boolean;
    align_corners?: boolean;
    antialias?: boolean;
};
export type dlw_axis_steps = {
    source?: number | bigint;
    region?: dlw_stretch;
    reflects?: boolean;
    resized?: number | bigint;
    spacing?: number;
    filter?: dlw_tap_options;
    start?: number;
    step?: number;
    crop?: dlw_stretch;
};
export type dlw_image_part = {
    levels?: import("../../runtime/view.js").View;
    left?: number;
    top?: number;
};
export type dlw_axis_weights = {
    windows?: import("../../runtime/view.js").View;
    weights?: import("../../runtime/view.js").View;
};
export type dlw_level_line = {
    slope?: ArrayLike<number>;
    offset?: ArrayLike<number>;
    rounds?: boolean;
};
