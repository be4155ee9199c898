// Exports for raw samples and resampling.
#include "dlw/audio.h"
#include "wasm/export.h"

DLW_SHARE_CONSTANT(DLW_MAX_SAMPLE_RATE);
DLW_SHARE_CONSTANT(DLW_MAX_AUDIO_CHANNELS);

DLW_EXPORT(pcm_decode, dlw_loan loan, const dlw_pcm_format* format, const dlw_tensor* target) {
  const dlw_bytes bytes = dlw_loan_bytes(&loan);
  return dlw_pcm_decode(&bytes, format, target, error);
}

DLW_EXPORT(pcm_encode, const dlw_tensor* samples, DLDataType dtype, dlw_tensor* out) {
  return dlw_pcm_encode(samples, dtype, out, error);
}

DLW_EXPORT(mix_down, const dlw_tensor* samples, dlw_tensor* out) {
  return dlw_audio_mix_down(samples, out, error);
}

DLW_EXPORT(resampled_length, int64_t length, const dlw_resample_options* options, int64_t* out) {
  return dlw_audio_resampled_length(length, options, out, error);
}

DLW_EXPORT(resample, const dlw_tensor* samples, const dlw_resample_options* options,
           dlw_tensor* out) {
  return dlw_audio_resample(samples, options, out, error);
}

DLW_EXPORT(stream_create, const dlw_audio_stream_options* options, dlw_audio_stream* out) {
  return dlw_audio_stream_create(options, out, error);
}

DLW_EXPORT(stream_push, const dlw_audio_stream* stream, const dlw_tensor* samples,
           dlw_tensor* out) {
  return dlw_audio_stream_push(stream, samples, out, error);
}

DLW_EXPORT(stream_flush, const dlw_audio_stream* stream, dlw_tensor* out) {
  return dlw_audio_stream_flush(stream, out, error);
}
