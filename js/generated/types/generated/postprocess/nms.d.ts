export namespace dlw_box_format {
    let xyxy: 0;
    let cxcywh: 1;
}
/** @type {(args: {boxes: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_nms_options | ArrayLike<dlw_nms_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const nms: (args: {
    boxes: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_nms_options | ArrayLike<dlw_nms_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_placement = {
    width?: number | bigint;
    height?: number | bigint;
    scale_x?: number;
    scale_y?: number;
    offset_x?: number;
    offset_y?: number;
};
export type dlw_nms_options = {
    format?: number;
    score_threshold?: number;
    iou_threshold?: number;
    limit?: number | bigint;
    has_iou_threshold?: boolean;
    has_limit?: boolean;
    class_agnostic?: boolean;
    placement?: dlw_placement | ArrayLike<dlw_placement> | undefined;
};
