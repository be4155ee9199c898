export namespace dlw_stft_window {
    let hann: 0;
    let hamming: 1;
}
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_stft_options | ArrayLike<dlw_stft_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const stft: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_stft_options | ArrayLike<dlw_stft_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {spectrum: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_stft_options | ArrayLike<dlw_stft_options> | undefined, length: ArrayLike<number | bigint> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const istft: (args: {
    spectrum: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_stft_options | ArrayLike<dlw_stft_options> | undefined;
    length: ArrayLike<number | bigint> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export namespace dlw_mel_scale {
    let htk: 0;
    let slaney: 1;
}
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_mel_options | ArrayLike<dlw_mel_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const mel_spectrogram: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_mel_options | ArrayLike<dlw_mel_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export namespace dlw_fbank_window {
    export let povey: 0;
    let hamming_1: 1;
    export { hamming_1 as hamming };
    export let hanning: 2;
    export let rectangular: 3;
}
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_fbank_options | ArrayLike<dlw_fbank_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const fbank: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_fbank_options | ArrayLike<dlw_fbank_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_stft_options = {
    n_fft?: number | bigint;
    hop_length?: number | bigint;
    win_length?: number | bigint;
    window?: number;
    window_samples?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    uncentered?: boolean;
    pad_zeros?: boolean;
};
export type dlw_mel_options = {
    stft?: dlw_stft_options;
    sample_rate?: number | bigint;
    n_mels?: number | bigint;
    f_min?: number;
    f_max?: number;
    power?: number;
    mel_scale?: number;
    slaney_norm?: boolean;
};
export type dlw_fbank_options = {
    sample_rate?: number | bigint;
    n_mels?: number | bigint;
    window?: number;
    frame_length_ms?: number;
    frame_shift_ms?: number;
    has_f_min?: boolean;
    f_min?: number;
    f_max?: number;
    has_preemphasis?: boolean;
    preemphasis?: number;
    keep_edges?: boolean;
};
