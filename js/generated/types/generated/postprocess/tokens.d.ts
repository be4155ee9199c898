/** @type {(args: {logits: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_sample_options | ArrayLike<dlw_sample_options> | undefined, random: number}) => {token: number}} */
export const sample: (args: {
    logits: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_sample_options | ArrayLike<dlw_sample_options> | undefined;
    random: number;
}) => {
    token: number;
};
/** @type {(args: {scores: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_ctc_options | ArrayLike<dlw_ctc_options> | undefined}) => {tokens: import('../../runtime/view.js').View, offsets: import('../../runtime/view.js').View}} */
export const decode_ctc: (args: {
    scores: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_ctc_options | ArrayLike<dlw_ctc_options> | undefined;
}) => {
    tokens: import("../../runtime/view.js").View;
    offsets: import("../../runtime/view.js").View;
};
export type dlw_sample_options = {
    previous?: ArrayLike<number | bigint> | undefined;
    previous_count?: number | bigint;
    repetition_penalty?: number;
    temperature?: number;
    top_k?: number | bigint;
    top_p?: number;
    min_p?: number;
    has_repetition_penalty?: boolean;
    has_temperature?: boolean;
    has_top_p?: boolean;
};
export type dlw_ctc_options = {
    blank?: number | bigint;
    lengths?: ArrayLike<number | bigint> | undefined;
    length_count?: number | bigint;
};
