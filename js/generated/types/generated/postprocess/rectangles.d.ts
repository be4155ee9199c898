/** @type {(args: {points: ArrayLike<number> | undefined, count: number | bigint}) => {out: {center: Array<number>, width: number, height: number, angle: number, corners: Array<number>}}} */
export const fit_rectangle: (args: {
    points: ArrayLike<number> | undefined;
    count: number | bigint;
}) => {
    out: {
        center: Array<number>;
        width: number;
        height: number;
        angle: number;
        corners: Array<number>;
    };
};
/** @type {(args: {probabilities: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, source: dlw_sides, options: dlw_text_box_options | ArrayLike<dlw_text_box_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const find_text_boxes: (args: {
    probabilities: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    source: dlw_sides;
    options: dlw_text_box_options | ArrayLike<dlw_text_box_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_rectangle = {
    center?: ArrayLike<number>;
    width?: number;
    height?: number;
    angle?: number;
    corners?: ArrayLike<number>;
};
export type dlw_sides = {
    width?: number | bigint;
    height?: number | bigint;
};
export type dlw_text_box_options = {
    threshold?: number;
    box_threshold?: number;
    unclip_ratio?: number;
    min_size?: number;
    limit?: number | bigint;
    has_threshold?: boolean;
    has_box_threshold?: boolean;
    has_unclip_ratio?: boolean;
    has_min_size?: boolean;
    has_limit?: boolean;
};
