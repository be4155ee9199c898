export namespace dlw_yolo_head {
    let v8: 0;
    let v5: 1;
    let end_to_end: 2;
}
/** @type {(args: {output: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, input: dlw_sides, source: dlw_sides, options: dlw_yolo_options | ArrayLike<dlw_yolo_options> | undefined}) => {detections: import('../../runtime/view.js').View, extras: import('../../runtime/view.js').View}} */
export const decode_yolo: (args: {
    output: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    input: dlw_sides;
    source: dlw_sides;
    options: dlw_yolo_options | ArrayLike<dlw_yolo_options> | undefined;
}) => {
    detections: import("../../runtime/view.js").View;
    extras: import("../../runtime/view.js").View;
};
/** @type {(args: {prototypes: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, coefficients: ArrayLike<number> | undefined, count: number | bigint, detection: dlw_detection | ArrayLike<dlw_detection> | undefined, source: dlw_sides}) => {values: import('../../runtime/view.js').View, left: number, top: number}} */
export const make_mask: (args: {
    prototypes: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    coefficients: ArrayLike<number> | undefined;
    count: number | bigint;
    detection: dlw_detection | ArrayLike<dlw_detection> | undefined;
    source: dlw_sides;
}) => {
    values: import("../../runtime/view.js").View;
    left: number;
    top: number;
};
export type dlw_sides = {
    width?: number | bigint;
    height?: number | bigint;
};
export type dlw_yolo_options = {
    head?: number;
    prototypes?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    keypoints?: ArrayLike<number | bigint>;
    score_threshold?: number;
    iou_threshold?: number;
    limit?: number | bigint;
    has_keypoints?: boolean;
    has_score_threshold?: boolean;
    has_iou_threshold?: boolean;
    has_limit?: boolean;
    class_agnostic?: boolean;
    rotated?: boolean;
};
export type dlw_detection = {
    low?: ArrayLike<number>;
    high?: ArrayLike<number>;
    score?: number;
    label?: number;
    index?: number;
};
