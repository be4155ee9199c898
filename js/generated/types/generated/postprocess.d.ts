export namespace dlw_box_format {
    let xyxy: 0;
    let cxcywh: 1;
}
/** @typedef {{format: number, score_threshold: number, iou_threshold: number, limit: number, class_agnostic: boolean | number}} dlw_nms_options_values */
/** @type {import('../runtime/record.js').Layout<dlw_nms_options_values>} */
export const dlw_nms_options: import("../runtime/record.js").Layout<dlw_nms_options_values>;
export type Exports = {
    argmax: (axis: number) => number;
    topk: (k: number) => number;
    topk_indices: () => number;
    softmax: (axis: number) => number;
    sigmoid: () => number;
    minmax: () => number;
    threshold: (nearest: number, rest: number, dtype: number) => number;
    nms: () => number;
};
export type dlw_nms_options_values = {
    format: number;
    score_threshold: number;
    iou_threshold: number;
    limit: number;
    class_agnostic: boolean | number;
};
