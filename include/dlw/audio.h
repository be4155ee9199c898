// Sound: raw samples, resampling, spectra and mel features. The conventions are those of dlw.h.
//
// `samples` are a float tensor [..., T] with any strides, whose last axis is time. Results are
// row-major float32 unless the contract says otherwise. In a struct of options, a field that is 0
// has the default that stands beside it. A field with no default must be set.
#ifndef DLW_AUDIO_H_
#define DLW_AUDIO_H_

#include "dlw/dlw.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DLW_MAX_SAMPLE_RATE 768000
#define DLW_MAX_AUDIO_CHANNELS 1024
#define DLW_MAX_FFT_SIZE 65536

// ---- Raw samples ----

typedef enum dlw_pcm_encoding {
  DLW_PCM_INT16 = 0,
  DLW_PCM_FLOAT32 = 1,
  DLW_PCM_UINT8 = 2,
  DLW_PCM_INT24 = 3,
  DLW_PCM_INT32 = 4,
  DLW_PCM_FLOAT64 = 5,
  DLW_PCM_ALAW = 6,
  DLW_PCM_MULAW = 7,
} dlw_pcm_encoding;

/// Samples as a WAV file holds them: the channels take turns.
typedef struct dlw_pcm_format {
  dlw_pcm_encoding encoding;
  int64_t channels;  ///< 1
  bool big_endian;
} dlw_pcm_format;

/// Decodes the start of `bytes` to libsndfile's values, which for integers are from -1 to 1.
/// `target` is float32 [channels, T], or [T] for the channels' mean, with a last stride of 1. It
/// does not overlap `bytes`. `format` may be NULL.
dlw_status dlw_pcm_decode(const dlw_bytes* bytes, const dlw_pcm_format* format,
                          const dlw_tensor* target, dlw_error* error);
/// From [T] or [channels, T] to [T, channels] of int16 or float32. To int16 a sample is multiplied
/// by 32768, rounded half to even and clamped, and NaN is 0.
dlw_status dlw_pcm_encode(const dlw_tensor* samples, DLDataType dtype, dlw_tensor* out,
                          dlw_error* error);
/// From [channels, T] to their mean, [T].
dlw_status dlw_audio_mix_down(const dlw_tensor* samples, dlw_tensor* out, dlw_error* error);

// ---- Resampling ----

typedef enum dlw_sinc_window {
  DLW_SINC_HANN = 0,
  DLW_SINC_KAISER = 1,
} dlw_sinc_window;

typedef struct dlw_resample_options {
  int64_t from, to;  ///< Sample rates. `to` defaults to `from`.
  int64_t width;     ///< The filter's zero crossings on each side, up to 1024: 6.
  double rolloff;    ///< Its cutoff, as a part of the lower Nyquist frequency: 0.99.
  dlw_sinc_window window;
  bool has_beta;
  double beta;  ///< The shape of Kaiser's window, from 0 to 80: about 14.77.
} dlw_resample_options;

/// What `length` samples become: ceil(length * to / from).
dlw_status dlw_audio_resampled_length(int64_t length, const dlw_resample_options* options,
                                      int64_t* out, dlw_error* error);
/// As torchaudio.functional.resample, on the last axis.
dlw_status dlw_audio_resample(const dlw_tensor* samples, const dlw_resample_options* options,
                              dlw_tensor* out, dlw_error* error);

typedef struct dlw_audio_stream_options {
  dlw_resample_options resample;
  int64_t size;      ///< Results are frames [n, size]. With 0 they are samples [n].
  int64_t hop;       ///< From one frame's start to the next: `size`.
  int64_t channels;  ///< Unless it is 0, samples and results have a first axis of this size.
} dlw_audio_stream_options;

/// Resamples sound that comes in pieces, to the very bits of dlw_audio_resample(). One thread at a
/// time may use it.
typedef struct dlw_audio_stream {
  dlw_tensor state;  ///< Private.
} dlw_audio_stream;

/// The caller passes `out` to dlw_audio_stream_release().
dlw_status dlw_audio_stream_create(const dlw_audio_stream_options* options, dlw_audio_stream* out,
                                   dlw_error* error);
/// Takes the next samples, and gives what is ready, which may be nothing.
dlw_status dlw_audio_stream_push(const dlw_audio_stream* stream, const dlw_tensor* samples,
                                 dlw_tensor* out, dlw_error* error);
/// Gives the rest, and starts afresh. One zero-padded frame is added if any sample is in no frame
/// and would be in the next.
dlw_status dlw_audio_stream_flush(const dlw_audio_stream* stream, dlw_tensor* out,
                                  dlw_error* error);
/// Releasing twice is harmless, and so is NULL.
void dlw_audio_stream_release(dlw_audio_stream* stream);

// ---- Spectra ----

/// Both are periodic.
typedef enum dlw_stft_window {
  DLW_STFT_HANN = 0,
  DLW_STFT_HAMMING = 1,
} dlw_stft_window;

typedef struct dlw_stft_options {
  int64_t n_fft;       ///< From 2 to DLW_MAX_FFT_SIZE.
  int64_t hop_length;  ///< n_fft / 4
  int64_t win_length;  ///< The length of `window_samples`, or n_fft.
  dlw_stft_window window;
  const dlw_tensor* window_samples;  ///< [win_length], in place of `window`.
  bool uncentered;                   ///< Frames start at their time, and nothing is padded.
  bool pad_zeros;                    ///< Centered frames see zeros past the ends, not reflections.
} dlw_stft_options;

/// As torch.stft, one-sided: complex64 [..., n_fft / 2 + 1, frames].
dlw_status dlw_audio_stft(const dlw_tensor* samples, const dlw_stft_options* options,
                          dlw_tensor* out, dlw_error* error);
/// As torch.istft, from a complex tensor. `length` is the result's, and may be NULL.
dlw_status dlw_audio_istft(const dlw_tensor* spectrum, const dlw_stft_options* options,
                           const int64_t* length, dlw_tensor* out, dlw_error* error);

typedef enum dlw_mel_scale {
  DLW_MEL_HTK = 0,
  DLW_MEL_SLANEY = 1,
} dlw_mel_scale;

typedef struct dlw_mel_options {
  dlw_stft_options stft;  ///< Here n_fft defaults to 400, and hop_length to win_length / 2.
  int64_t sample_rate;
  int64_t n_mels;  ///< 128
  double f_min;    ///< In hertz.
  double f_max;    ///< sample_rate / 2, rounded down.
  double power;    ///< The exponent of the magnitudes: 2.
  dlw_mel_scale mel_scale;
  bool slaney_norm;  ///< Every filter has the same area.
} dlw_mel_options;

/// As torchaudio.transforms.MelSpectrogram: [..., n_mels, frames].
dlw_status dlw_audio_mel_spectrogram(const dlw_tensor* samples, const dlw_mel_options* options,
                                     dlw_tensor* out, dlw_error* error);

/// All are symmetric.
typedef enum dlw_fbank_window {
  DLW_FBANK_POVEY = 0,
  DLW_FBANK_HAMMING = 1,
  DLW_FBANK_HANNING = 2,
  DLW_FBANK_RECTANGULAR = 3,
} dlw_fbank_window;

typedef struct dlw_fbank_options {
  int64_t sample_rate;  ///< 16000
  int64_t n_mels;       ///< 23
  dlw_fbank_window window;
  double frame_length_ms;  ///< 25
  double frame_shift_ms;   ///< 10
  bool has_f_min;
  double f_min;  ///< In hertz: 20.
  double f_max;  ///< Unless it is positive, it counts from the Nyquist frequency.
  bool has_preemphasis;
  double preemphasis;  ///< From 0 to 1: 0.97.
  bool keep_edges;     ///< Kaldi's snip_edges=false: frames go past the ends, which are mirrored.
} dlw_fbank_options;

/// As torchaudio.compliance.kaldi.fbank, from [T] to [frames, n_mels]. `options` may be NULL.
dlw_status dlw_audio_fbank(const dlw_tensor* samples, const dlw_fbank_options* options,
                           dlw_tensor* out, dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_AUDIO_H_
