// Exports for spectra and mel features.
#include "dlw/audio.h"
#include "wasm/export.h"

DLW_EXPORT(stft, const dlw_tensor* samples, const dlw_stft_options* options, dlw_tensor* out) {
  return dlw_audio_stft(samples, options, out, error);
}

DLW_EXPORT(istft, const dlw_tensor* spectrum, const dlw_stft_options* options,
           const int64_t* length, dlw_tensor* out) {
  return dlw_audio_istft(spectrum, options, length, out, error);
}

DLW_EXPORT(mel_spectrogram, const dlw_tensor* samples, const dlw_mel_options* options,
           dlw_tensor* out) {
  return dlw_audio_mel_spectrogram(samples, options, out, error);
}

DLW_EXPORT(fbank, const dlw_tensor* samples, const dlw_fbank_options* options, dlw_tensor* out) {
  return dlw_audio_fbank(samples, options, out, error);
}
