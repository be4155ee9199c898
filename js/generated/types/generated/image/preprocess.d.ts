export namespace dlw_pixel_format {
    let auto: 0;
    let grey: 1;
    let grey_alpha: 2;
    let rgb: 3;
    let rgba: 4;
    let rgbx: 5;
    let bgra: 6;
    let bgrx: 7;
    let i420: 8;
    let nv12: 9;
}
export namespace dlw_yuv_matrix {
    let bt709: 0;
    let bt601: 1;
    let bt2020: 2;
}
/** @type {(args: {lent: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined}) => {info: {width: number, height: number, channels: number}}} */
export const describe: (args: {
    lent: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined;
}) => {
    info: {
        width: number;
        height: number;
        channels: number;
    };
};
export namespace dlw_image_color {
    let rgb_1: 0;
    export { rgb_1 as rgb };
    export let bgr: 1;
    let grey_1: 2;
    export { grey_1 as grey };
    let rgba_1: 3;
    export { rgba_1 as rgba };
}
export namespace dlw_image_border {
    let constant: 0;
    let edge: 1;
    let reflect: 2;
}
export namespace dlw_warp_kind {
    let affine: 0;
    let perspective: 1;
    let corners: 2;
}
export namespace dlw_image_filter {
    let bilinear: 0;
    let nearest: 1;
    let box: 2;
    let bicubic: 3;
    let lanczos: 4;
}
export namespace dlw_image_fit {
    let fill: 0;
    let contain: 1;
}
export namespace dlw_image_resampler {
    let pillow: 0;
    let torchvision: 1;
    let opencv: 2;
}
export namespace dlw_crop_rounding {
    export let floor: 0;
    let torchvision_1: 1;
    export { torchvision_1 as torchvision };
}
export namespace dlw_pad_align {
    let center: 0;
    let start: 1;
}
export namespace dlw_image_layout {
    let nchw: 0;
    let nhwc: 1;
    let chw: 2;
    let hwc: 3;
}
/** @type {(args: {image: dlw_image | ArrayLike<dlw_image> | undefined, options: dlw_image_options | ArrayLike<dlw_image_options> | undefined}) => {placement: {width: number, height: number, scale_x: number, scale_y: number, offset_x: number, offset_y: number}}} */
export const get_placement: (args: {
    image: dlw_image | ArrayLike<dlw_image> | undefined;
    options: dlw_image_options | ArrayLike<dlw_image_options> | undefined;
}) => {
    placement: {
        width: number;
        height: number;
        scale_x: number;
        scale_y: number;
        offset_x: number;
        offset_y: number;
    };
};
/** @type {(args: {lent: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined, options: dlw_image_options | ArrayLike<dlw_image_options> | undefined, target: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const preprocess: (args: {
    lent: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined;
    options: dlw_image_options | ArrayLike<dlw_image_options> | undefined;
    target: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {lent: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined, batch: dlw_image_batch, options: dlw_image_options | ArrayLike<dlw_image_options> | undefined, target: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const preprocess_batch: (args: {
    lent: dlw_lent_image | ArrayLike<dlw_lent_image> | undefined;
    batch: dlw_image_batch;
    options: dlw_image_options | ArrayLike<dlw_image_options> | undefined;
    target: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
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
export type dlw_image_info = {
    width?: number | bigint;
    height?: number | bigint;
    channels?: number;
};
export type dlw_image_region = {
    left?: number;
    top?: number;
    width?: number;
    height?: number;
    border?: number;
};
export type dlw_image_warp = {
    kind?: number;
    matrix?: ArrayLike<number>;
    corners?: ArrayLike<number>;
    width?: number | bigint;
    height?: number | bigint;
    filter?: number;
    border?: number;
    value?: number;
    has_filter?: boolean;
    has_value?: boolean;
};
export type dlw_image_resize = {
    width?: number | bigint;
    height?: number | bigint;
    fit?: number;
    shortest?: number | bigint;
    longest?: number | bigint;
    multiple_of?: number | bigint;
};
export type dlw_image_crop = {
    width?: number | bigint;
    height?: number | bigint;
    left?: number | bigint;
    top?: number | bigint;
    rounding?: number;
    value?: ArrayLike<number>;
    has_left?: boolean;
    has_top?: boolean;
    has_value?: boolean;
};
export type dlw_image_pad = {
    width?: number | bigint;
    height?: number | bigint;
    multiple_of?: number | bigint;
    to_largest?: boolean;
    align?: number;
    border?: number;
    value?: ArrayLike<number>;
    normalized?: boolean;
    has_value?: boolean;
};
export type dlw_image_normalization = {
    scale?: ArrayLike<number>;
    mean?: ArrayLike<number>;
    std?: ArrayLike<number>;
    has_scale?: boolean;
    has_mean?: boolean;
    has_std?: boolean;
};
export type dlw_image_options = {
    background?: ArrayLike<number>;
    has_background?: boolean;
    color?: number;
    region?: dlw_image_region | ArrayLike<dlw_image_region> | undefined;
    warp?: dlw_image_warp | ArrayLike<dlw_image_warp> | undefined;
    resize?: dlw_image_resize;
    filter?: number;
    resampler?: number;
    crop?: dlw_image_crop;
    pad?: dlw_image_pad;
    normalization?: dlw_image_normalization;
    layout?: number;
    dtype?: import("../../runtime/dtype.js").DType;
};
export type dlw_image_placement = {
    width?: number | bigint;
    height?: number | bigint;
    scale_x?: number;
    scale_y?: number;
    offset_x?: number;
    offset_y?: number;
};
export type dlw_image_batch = {
    images?: dlw_image | ArrayLike<dlw_image> | undefined;
    image_count?: number;
    regions?: dlw_image_region | ArrayLike<dlw_image_region> | undefined;
    warps?: dlw_image_warp | ArrayLike<dlw_image_warp> | undefined;
    part_count?: number;
};
