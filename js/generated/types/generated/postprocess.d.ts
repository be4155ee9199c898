export namespace dlw_interpolation {
    let bilinear: 0;
    let bicubic: 1;
    let nearest: 2;
}
/** @typedef {{width: number, height: number, mode: number, align_corners: boolean | number, antialias: boolean | number}} dlw_interpolate_options_values */
/** @type {import('../runtime/record.js').Layout<dlw_interpolate_options_values>} */
export const dlw_interpolate_options: import("../runtime/record.js").Layout<dlw_interpolate_options_values>;
export namespace dlw_box_format {
    let xyxy: 0;
    let cxcywh: 1;
}
/** @typedef {{format: number, score_threshold: number, iou_threshold: number, limit: number, class_agnostic: boolean | number}} dlw_nms_options_values */
/** @type {import('../runtime/record.js').Layout<dlw_nms_options_values>} */
export const dlw_nms_options: import("../runtime/record.js").Layout<dlw_nms_options_values>;
export type Exports = {
    interpolate: () => number;
    segment: () => number;
    argmax: (axis: number) => number;
    topk: (k: number) => number;
    topk_indices: () => number;
    softmax: (axis: number) => number;
    sigmoid: () => number;
    minmax: () => number;
    threshold: (nearest: number, rest: number, dtype: number) => number;
    nms: () => number;
};
export type dlw_interpolate_options_values = {
    width: number;
    height: number;
    mode: number;
    align_corners: boolean | number;
    antialias: boolean | number;
};
export type dlw_nms_options_values = {
    format: number;
    score_threshold: number;
    iou_threshold: number;
    limit: number;
    class_agnostic: boolean | number;
};
