export namespace dlw_color {
    let rgb: 0;
    let bgr: 1;
    let grey: 2;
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
export namespace dlw_cut_kind {
    let none: 0;
    let region: 1;
    let warp: 2;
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
/** @typedef {{cut: {kind: number, numbers: ReadonlyArray<number>, size: ReadonlyArray<number>, value: number}, options: {has_background: boolean | number, background: ReadonlyArray<number>, color: number, filter: number, resampler: number, resize: {fit: number, size: ReadonlyArray<number>, longest: number, multiple: number}, crop: {size: ReadonlyArray<number>, start: ReadonlyArray<number>, rounding: number, has_value: boolean | number, value: ReadonlyArray<number>}, pad: {size: ReadonlyArray<number>, multiple: number, start: number, is_normalized: boolean | number, value: ReadonlyArray<number>}, normalization: {scale: ReadonlyArray<number>, mean: ReadonlyArray<number>, std: ReadonlyArray<number>}}}} dlw_image_request_values */
/** @type {import('../runtime/record.js').Layout<dlw_image_request_values>} */
export const dlw_image_request: import("../runtime/record.js").Layout<dlw_image_request_values>;
export namespace dlw_pixel_format {
    let grey_1: 0;
    export { grey_1 as grey };
    export let grey_alpha: 1;
    let rgb_1: 2;
    export { rgb_1 as rgb };
    export let rgba: 3;
    export let rgbx: 4;
    export let bgra: 5;
    export let bgrx: 6;
    export let i420: 7;
    export let nv12: 8;
}
export namespace dlw_yuv_matrix {
    let bt709: 0;
    let bt601: 1;
    let bt2020: 2;
}
/** @typedef {{size: ReadonlyArray<number>, format: number, offsets: ReadonlyArray<number>, strides: ReadonlyArray<number>, plane_count: number, matrix: number, full_range: boolean | number, quarter_turns: number, flip: boolean | number}} dlw_pixel_layout_values */
/** @type {import('../runtime/record.js').Layout<dlw_pixel_layout_values>} */
export const dlw_pixel_layout: import("../runtime/record.js").Layout<dlw_pixel_layout_values>;
export type Exports = {
    image_select_bytes: (data: number, nbytes: number) => number;
    image_select_tensor: () => number;
    image_overlaps: () => 0 | 1;
    image_place: (width: number, height: number) => number;
    image_fixed_size: () => number;
    image_preprocess: () => number;
};
export type dlw_image_request_values = {
    cut: {
        kind: number;
        numbers: ReadonlyArray<number>;
        size: ReadonlyArray<number>;
        value: number;
    };
    options: {
        has_background: boolean | number;
        background: ReadonlyArray<number>;
        color: number;
        filter: number;
        resampler: number;
        resize: {
            fit: number;
            size: ReadonlyArray<number>;
            longest: number;
            multiple: number;
        };
        crop: {
            size: ReadonlyArray<number>;
            start: ReadonlyArray<number>;
            rounding: number;
            has_value: boolean | number;
            value: ReadonlyArray<number>;
        };
        pad: {
            size: ReadonlyArray<number>;
            multiple: number;
            start: number;
            is_normalized: boolean | number;
            value: ReadonlyArray<number>;
        };
        normalization: {
            scale: ReadonlyArray<number>;
            mean: ReadonlyArray<number>;
            std: ReadonlyArray<number>;
        };
    };
};
export type dlw_pixel_layout_values = {
    size: ReadonlyArray<number>;
    format: number;
    offsets: ReadonlyArray<number>;
    strides: ReadonlyArray<number>;
    plane_count: number;
    matrix: number;
    full_range: boolean | number;
    quarter_turns: number;
    flip: boolean | number;
};
