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
export namespace dlw_fit {
    let fill: 0;
    let contain: 1;
    let shortest: 2;
}
/** @typedef {{color: number, filter: number, fit: number, resize: ReadonlyArray<number>, crop: ReadonlyArray<number>, crop_start: ReadonlyArray<number>, pad: ReadonlyArray<number>, pad_start: ReadonlyArray<number>, pad_value: ReadonlyArray<number>, normalization: {scale: number, mean: ReadonlyArray<number>, std: ReadonlyArray<number>}}} dlw_image_options_values */
/** @type {import('../runtime/record.js').Layout<dlw_image_options_values>} */
export const dlw_image_options: import("../runtime/record.js").Layout<dlw_image_options_values>;
export type Exports = {
    image_place: (width: number, height: number) => number;
    image_preprocess: (width: number, height: number, channels: number, lent: boolean) => number;
    image_restore: () => number;
};
export type dlw_image_options_values = {
    color: number;
    filter: number;
    fit: number;
    resize: ReadonlyArray<number>;
    crop: ReadonlyArray<number>;
    crop_start: ReadonlyArray<number>;
    pad: ReadonlyArray<number>;
    pad_start: ReadonlyArray<number>;
    pad_value: ReadonlyArray<number>;
    normalization: {
        scale: number;
        mean: ReadonlyArray<number>;
        std: ReadonlyArray<number>;
    };
};
