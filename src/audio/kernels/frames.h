// Four frames of sound, into lanes and out of them.
#ifndef DLW_SRC_AUDIO_KERNELS_FRAMES_H_
#define DLW_SRC_AUDIO_KERNELS_FRAMES_H_

#include "fft.h"

/// Whether all `length` samples are 0.
bool dlw_frame_is_silent(const float* frame, size_t length);

/// Puts each frame in its lane, times `window`.
void dlw_frames_gather(const float* const frames[DLW_LANES], const float* window, dlw_lanes* out,
                       size_t length);
/// The same after Kaldi's steps: it takes off each frame's mean if asked to, and then `preemphasis`
/// times the sample before, which for the first is itself.
void dlw_frames_gather_conditioned(const float* const frames[DLW_LANES], bool removes_mean,
                                   float preemphasis, const float* window, dlw_lanes* out,
                                   size_t length);

/// Writes the first `lanes` lanes of each of `count` vectors, with these strides in floats.
void dlw_lanes_scatter(const dlw_lanes* in, size_t count, size_t lanes, float* out, size_t stride,
                       size_t lane_stride);
/// Writes the first `lanes` lanes of each bin side by side. Bins are `stride` apart.
void dlw_bins_scatter(const dlw_complex_lanes* in, size_t count, size_t lanes, dlw_complex* out,
                      size_t stride);
/// The reverse, which leaves the other lanes 0.
void dlw_bins_gather(const dlw_complex* in, size_t stride, size_t lanes, dlw_complex_lanes* out,
                     size_t count);

/// Adds one lane of `frames`, times `window`, to `sums`, and the window's square to `envelope`.
void dlw_frame_overlap(const dlw_lanes* frames, size_t lane, const float* window, float* sums,
                       float* envelope, size_t length);

#endif  // DLW_SRC_AUDIO_KERNELS_FRAMES_H_
