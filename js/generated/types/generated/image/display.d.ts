export namespace dlw_image_layout {
    let nchw: 0;
    let nhwc: 1;
    let chw: 2;
    let hwc: 3;
}
export namespace dlw_image_color {
    let rgb: 0;
    let bgr: 1;
    let grey: 2;
    let rgba: 3;
}
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_display_options | ArrayLike<dlw_display_options> | undefined}) => {info: {width: number, height: number, channels: number}}} */
export const describe_tensor: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_display_options | ArrayLike<dlw_display_options> | undefined;
}) => {
    info: {
        width: number;
        height: number;
        channels: number;
    };
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_display_options | ArrayLike<dlw_display_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const to_pixels: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_display_options | ArrayLike<dlw_display_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export namespace dlw_pixel_format {
    export let auto: 0;
    let grey_1: 1;
    export { grey_1 as grey };
    export let grey_alpha: 2;
    let rgb_1: 3;
    export { rgb_1 as rgb };
    let rgba_1: 4;
    export { rgba_1 as rgba };
    export let rgbx: 5;
    export let bgra: 6;
    export let bgrx: 7;
    export let i420: 8;
    export let nv12: 9;
}
export namespace dlw_yuv_matrix {
    let bt709: 0;
    let bt601: 1;
    let bt2020: 2;
}
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, display: dlw_display_options | ArrayLike<dlw_display_options> | undefined, into: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined, options: dlw_draw_options | ArrayLike<dlw_draw_options> | undefined}) => {}} */
export const draw: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    display: dlw_display_options | ArrayLike<dlw_display_options> | undefined;
    into: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined;
    options: dlw_draw_options | ArrayLike<dlw_draw_options> | undefined;
}) => {};
/** @type {(args: {pixels: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined, mask: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, range: dlw_value_range | ArrayLike<dlw_value_range> | undefined}) => {}} */
export const put_alpha: (args: {
    pixels: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined;
    mask: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    range: dlw_value_range | ArrayLike<dlw_value_range> | undefined;
}) => {};
export type dlw_image_normalization = {
    scale?: ArrayLike<number>;
    mean?: ArrayLike<number>;
    std?: ArrayLike<number>;
    has_scale?: boolean;
    has_mean?: boolean;
    has_std?: boolean;
};
export type dlw_value_range = {
    low?: number;
    high?: number;
    is_given?: boolean;
};
export type dlw_display_options = {
    layout?: number;
    color?: number;
    has_color?: boolean;
    normalization?: dlw_image_normalization;
    range?: dlw_value_range;
    auto_range?: boolean;
    colormap?: ArrayLike<number> | undefined;
    palette?: ArrayLike<number> | undefined;
    color_count?: number;
};
export type dlw_image_info = {
    width?: number | bigint;
    height?: number | bigint;
    channels?: number;
};
export type dlw_bytes = {
    data?: number;
    nbytes?: number | bigint;
    read?: number;
    context?: number;
};
export type dlw_plane_layout = {
    offset?: number | bigint;
    stride?: number | bigint;
};
export type dlw_image = {
    tensor?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    bytes?: dlw_bytes;
    width?: number | bigint;
    height?: number | bigint;
    format?: number;
    stride?: number | bigint;
    planes?: ArrayLike<dlw_plane_layout>;
    plane_count?: number;
    matrix?: number;
    full_range?: boolean;
    rotation?: number | bigint;
    flip?: boolean;
};
export type dlw_lent_image = {
    image?: dlw_image;
    bytes?: Uint8Array;
};
export type dlw_draw_options = {
    left?: number | bigint;
    top?: number | bigint;
    opacity?: number;
    has_opacity?: boolean;
};
