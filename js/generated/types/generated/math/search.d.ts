export namespace dlw_metric {
    let dot: 0;
    let cosine: 1;
    let l2: 2;
    let hamming: 3;
}
/** @type {(args: {queries: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, vectors: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_search_options | ArrayLike<dlw_search_options> | undefined}) => {matches: {scores: import('../../runtime/view.js').View, indices: import('../../runtime/view.js').View}}} */
export const search: (args: {
    queries: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    vectors: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_search_options | ArrayLike<dlw_search_options> | undefined;
}) => {
    matches: {
        scores: import("../../runtime/view.js").View;
        indices: import("../../runtime/view.js").View;
    };
};
export type dlw_search_options = {
    k?: number | bigint;
    has_k?: boolean;
    metric?: number;
    mask?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
};
export type dlw_matches = {
    scores?: import("../../runtime/view.js").View;
    indices?: import("../../runtime/view.js").View;
};
