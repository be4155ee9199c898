// Between raw samples and floats.
#ifndef DLW_SRC_AUDIO_KERNELS_PCM_H_
#define DLW_SRC_AUDIO_KERNELS_PCM_H_

#include "dlw/audio.h"
#include "kernels/kernel.h"

/// Reverses each of `count` items of `size` bytes, in place.
void dlw_pcm_swap(uint8_t* bytes, size_t size, size_t count);
/// Decodes `count` little-endian samples.
void dlw_pcm_to_floats(dlw_pcm_encoding encoding, const uint8_t* in, float* out, size_t count);
/// The means of `count` pairs of int16 samples.
void dlw_pcm_mix_int16_pairs(const uint8_t* in, float* out, size_t count);
void dlw_pcm_from_floats(const float* in, int16_t* out, size_t count);

/// Of `count` frames whose channels take turns, these give one channel, and the mean.
void dlw_channels_pick(const float* in, size_t channels, size_t channel, float* out, size_t count);
void dlw_channels_mix(const float* in, size_t channels, float* out, size_t count);
/// sums = (sums + in) / divisor
void dlw_channels_add(const float* in, float divisor, float* sums, size_t count);

#endif  // DLW_SRC_AUDIO_KERNELS_PCM_H_
