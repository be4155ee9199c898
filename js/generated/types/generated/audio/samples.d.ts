export const DLW_MAX_SAMPLE_RATE: 768000;
export const DLW_MAX_AUDIO_CHANNELS: 1024;
export namespace dlw_pcm_encoding {
    let int16: 0;
    let float32: 1;
    let uint8: 2;
    let int24: 3;
    let int32: 4;
    let float64: 5;
    let alaw: 6;
    let mulaw: 7;
}
/** @type {(args: {loan: Uint8Array, format: dlw_pcm_format | ArrayLike<dlw_pcm_format> | undefined, target: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {}} */
export const pcm_decode: (args: {
    loan: Uint8Array;
    format: dlw_pcm_format | ArrayLike<dlw_pcm_format> | undefined;
    target: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {};
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, dtype: import('../../runtime/dtype.js').DType}) => {out: import('../../runtime/view.js').View}} */
export const pcm_encode: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    dtype: import("../../runtime/dtype.js").DType;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const mix_down: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export namespace dlw_sinc_window {
    let hann: 0;
    let kaiser: 1;
}
/** @type {(args: {length: number | bigint, options: dlw_resample_options | ArrayLike<dlw_resample_options> | undefined}) => {out: number}} */
export const resampled_length: (args: {
    length: number | bigint;
    options: dlw_resample_options | ArrayLike<dlw_resample_options> | undefined;
}) => {
    out: number;
};
/** @type {(args: {samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_resample_options | ArrayLike<dlw_resample_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const resample: (args: {
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_resample_options | ArrayLike<dlw_resample_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {options: dlw_audio_stream_options | ArrayLike<dlw_audio_stream_options> | undefined}) => {out: {state: import('../../runtime/view.js').View}}} */
export const stream_create: (args: {
    options: dlw_audio_stream_options | ArrayLike<dlw_audio_stream_options> | undefined;
}) => {
    out: {
        state: import("../../runtime/view.js").View;
    };
};
/** @type {(args: {stream: dlw_audio_stream | ArrayLike<dlw_audio_stream> | undefined, samples: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const stream_push: (args: {
    stream: dlw_audio_stream | ArrayLike<dlw_audio_stream> | undefined;
    samples: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {stream: dlw_audio_stream | ArrayLike<dlw_audio_stream> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const stream_flush: (args: {
    stream: dlw_audio_stream | ArrayLike<dlw_audio_stream> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_pcm_format = {
    encoding?: number;
    channels?: number | bigint;
    big_endian?: boolean;
};
export type dlw_resample_options = {
    from?: number | bigint;
    to?: number | bigint;
    width?: number | bigint;
    rolloff?: number;
    window?: number;
    has_beta?: boolean;
    beta?: number;
};
export type dlw_audio_stream_options = {
    resample?: dlw_resample_options;
    size?: number | bigint;
    hop?: number | bigint;
    channels?: number | bigint;
};
export type dlw_audio_stream = {
    state?: import("../../runtime/view.js").View;
};
