/** @type {(args: {masks: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_prompt_mask_options | ArrayLike<dlw_prompt_mask_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const resize_prompt_masks: (args: {
    masks: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_prompt_mask_options | ArrayLike<dlw_prompt_mask_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {logits: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, queries: dlw_query | ArrayLike<dlw_query> | undefined, count: number, options: dlw_query_mask_options | ArrayLike<dlw_query_mask_options> | undefined}) => {winners: import('../../runtime/view.js').View, areas: import('../../runtime/view.js').View}} */
export const compete: (args: {
    logits: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    queries: dlw_query | ArrayLike<dlw_query> | undefined;
    count: number;
    options: dlw_query_mask_options | ArrayLike<dlw_query_mask_options> | undefined;
}) => {
    winners: import("../../runtime/view.js").View;
    areas: import("../../runtime/view.js").View;
};
export type dlw_sides = {
    width?: number | bigint;
    height?: number | bigint;
};
export type dlw_mask_route = {
    size?: dlw_sides;
    padded?: dlw_sides;
    unpadded?: dlw_sides;
    has_padding?: boolean;
};
export type dlw_prompt_mask_options = {
    route?: dlw_mask_route;
    threshold?: number;
    binarize?: boolean;
    is_exclusive?: boolean;
};
export type dlw_query = {
    index?: number | bigint;
    score?: number;
};
export type dlw_query_mask_options = {
    sigmoid_size?: dlw_sides;
    size?: dlw_sides;
    threshold?: number;
};
