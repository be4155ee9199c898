export namespace dlw_pixel_format {
    let grey: 0;
    let grey_alpha: 1;
    let rgb: 2;
    let rgba: 3;
    let rgbx: 4;
    let bgra: 5;
    let bgrx: 6;
    let i420: 7;
    let nv12: 8;
}
export namespace dlw_yuv_matrix {
    let bt709: 0;
    let bt601: 1;
    let bt2020: 2;
}
/** @type {(args: {image: dlw_js_image}) => {}} */
export const check_image: (args: {
    image: dlw_js_image;
}) => {};
/** @type {(args: {bytes: Uint8Array, tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {answer: boolean}} */
export const overlaps: (args: {
    bytes: Uint8Array;
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    answer: boolean;
};
export namespace dlw_cut_kind {
    let none: 0;
    let region: 1;
    let warp: 2;
}
export namespace dlw_color {
    let rgb_1: 0;
    export { rgb_1 as rgb };
    export let bgr: 1;
    let grey_1: 2;
    export { grey_1 as grey };
}
export namespace dlw_filter {
    let bilinear: 0;
    let nearest: 1;
    let box: 2;
    let bicubic: 3;
    let lanczos: 4;
}
export namespace dlw_resampler {
    let pillow: 0;
    let torchvision: 1;
    let opencv: 2;
}
export namespace dlw_fit {
    let fill: 0;
    let contain: 1;
    let shortest: 2;
}
export namespace dlw_rounding {
    export let floor: 0;
    let torchvision_1: 1;
    export { torchvision_1 as torchvision };
}
/** @type {(args: {size: ArrayLike<number | bigint> | undefined, cut: dlw_cut | ArrayLike<dlw_cut> | undefined, options: dlw_image_options | ArrayLike<dlw_image_options> | undefined}) => {x: {size: number, scale: number, offset: number}, y: {size: number, scale: number, offset: number}}} */
export const place: (args: {
    size: ArrayLike<number | bigint> | undefined;
    cut: dlw_cut | ArrayLike<dlw_cut> | undefined;
    options: dlw_image_options | ArrayLike<dlw_image_options> | undefined;
}) => {
    x: {
        size: number;
        scale: number;
        offset: number;
    };
    y: {
        size: number;
        scale: number;
        offset: number;
    };
};
/** @type {(args: {options: dlw_image_options | ArrayLike<dlw_image_options> | undefined}) => {width: number, height: number}} */
export const fixed_size: (args: {
    options: dlw_image_options | ArrayLike<dlw_image_options> | undefined;
}) => {
    width: number;
    height: number;
};
/** @type {(args: {image: dlw_js_image, cut: dlw_cut | ArrayLike<dlw_cut> | undefined, options: dlw_image_options | ArrayLike<dlw_image_options> | undefined, target: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {}} */
export const preprocess: (args: {
    image: dlw_js_image;
    cut: dlw_cut | ArrayLike<dlw_cut> | undefined;
    options: dlw_image_options | ArrayLike<dlw_image_options> | undefined;
    target: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {};
export type dlw_pixel_layout = {
    size?: ArrayLike<number | bigint>;
    format?: number;
    offsets?: ArrayLike<number | bigint>;
    strides?: ArrayLike<number | bigint>;
    plane_count?: number;
    matrix?: number;
    full_range?: boolean;
    quarter_turns?: number;
    flip?: boolean;
};
export type dlw_js_image = {
    tensor?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    bytes?: Uint8Array;
    layout?: dlw_pixel_layout;
};
export type dlw_cut = {
    kind?: number;
    numbers?: ArrayLike<number>;
    size?: ArrayLike<number | bigint>;
    value?: number;
};
export type dlw_resize = {
    fit?: number;
    size?: ArrayLike<number | bigint>;
    longest?: number | bigint;
    multiple?: number | bigint;
};
export type dlw_crop = {
    size?: ArrayLike<number | bigint>;
    start?: ArrayLike<number | bigint>;
    rounding?: number;
    has_value?: boolean;
    value?: ArrayLike<number>;
};
export type dlw_padding = {
    size?: ArrayLike<number | bigint>;
    multiple?: number | bigint;
    start?: number | bigint;
    is_normalized?: boolean;
    value?: ArrayLike<number>;
};
export type dlw_normalization = {
    scale?: ArrayLike<number>;
    mean?: ArrayLike<number>;
    std?: ArrayLike<number>;
};
export type dlw_image_options = {
    has_background?: boolean;
    background?: ArrayLike<number>;
    color?: number;
    filter?: number;
    resampler?: number;
    resize?: dlw_resize;
    crop?: dlw_crop;
    pad?: dlw_padding;
    normalization?: dlw_normalization;
};
export type dlw_js_placement = {
    size?: number | bigint;
    scale?: number;
    offset?: number;
};
