export const DLW_MAX_FFT_SIZE: 65536;
export namespace dlw_edges {
    let inside: 0;
    let zeros: 1;
    let reflect: 2;
    let kaldi: 3;
}
export namespace dlw_window {
    let hann: 0;
    let hamming: 1;
    let povey: 2;
    let rectangular: 3;
}
export namespace dlw_band_scale {
    export let htk: 0;
    export let slaney: 1;
    let kaldi_1: 2;
    export { kaldi_1 as kaldi };
}
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, recipe: dlw_bands_recipe | ArrayLike<dlw_bands_recipe> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const bands: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    recipe: dlw_bands_recipe | ArrayLike<dlw_bands_recipe> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {features: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, range: number, mean: number, scale: number}) => {}} */
export const rescale: (args: {
    features: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    range: number;
    mean: number;
    scale: number;
}) => {};
/** @type {(args: {features: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, means: ArrayLike<number> | undefined, scales: ArrayLike<number> | undefined}) => {}} */
export const rescale_bands: (args: {
    features: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    means: ArrayLike<number> | undefined;
    scales: ArrayLike<number> | undefined;
}) => {};
/** @type {(args: {features: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, rule: dlw_standardizing | ArrayLike<dlw_standardizing> | undefined}) => {}} */
export const standardize: (args: {
    features: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    rule: dlw_standardizing | ArrayLike<dlw_standardizing> | undefined;
}) => {};
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, factor: number}) => {}} */
export const preemphasize: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    factor: number;
}) => {};
export type dlw_framing = {
    fft_size?: number | bigint;
    length?: number | bigint;
    hop?: number | bigint;
    edges?: number;
    window?: number;
    window_length?: number | bigint;
    is_symmetric?: boolean;
    window_samples?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    gain?: number;
    removes_mean?: boolean;
    preemphasis?: number;
};
export type dlw_filters = {
    count?: number | bigint;
    scale?: number;
    has_equal_areas?: boolean;
    low_hertz?: number;
    high_hertz?: number;
    bin_hertz?: number;
};
export type dlw_bands_recipe = {
    framing?: dlw_framing;
    filters?: dlw_filters;
    exponent?: number;
    log_scale?: number;
    floor?: number;
    guard?: number;
    has_bands_first?: boolean;
    drops_last_frame?: boolean;
};
export type dlw_standardizing = {
    keeps_mean?: boolean;
    keeps_variance?: boolean;
    is_sample_variance?: boolean;
    inner_guard?: number;
    outer_guard?: number;
};
