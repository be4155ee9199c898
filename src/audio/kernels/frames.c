#include "frames.h"

bool dlw_frame_is_silent(const float* frame, size_t length) {
  size_t i = 0;
  for (; i + DLW_LANES <= length; i += DLW_LANES) {
    if (dlw_ints_bits(dlw_floats_load(frame, i) != 0) != 0) return false;
  }
  for (; i < length; i++) {
    if (frame[i] != 0) return false;
  }
  return true;
}

DLW_TEMPLATE void gather(const float* const given[DLW_LANES], bool has_window, const float* window,
                         dlw_lanes* out, size_t length) {
  const float* const frames[] = {given[0], given[1], given[2], given[3]};
  size_t i = 0;
  for (; i + DLW_LANES <= length; i += DLW_LANES) {
    dlw_floats rows[DLW_LANES];
    dlw_floats columns[DLW_LANES];
    DLW_UNROLL
    for (size_t lane = 0; lane < DLW_LANES; lane++) {
      rows[lane] = dlw_floats_load(frames[lane], i);
      if (has_window) rows[lane] *= dlw_floats_load(window, i);
    }
    dlw_lanes_transpose(rows, columns);
    DLW_UNROLL
    for (size_t j = 0; j < DLW_LANES; j++) out[i + j] = columns[j];
  }
  for (; i < length; i++) {
    const dlw_floats column = {frames[0][i], frames[1][i], frames[2][i], frames[3][i]};
    out[i] = has_window ? column * window[i] : column;
  }
}

void dlw_frames_gather(const float* const frames[DLW_LANES], const float* window, dlw_lanes* out,
                       size_t length) {
  if (window != NULL) {
    gather(frames, true, window, out, length);
  } else {
    gather(frames, false, NULL, out, length);
  }
}

/// Summing differences from the first sample keeps an offset from costing precision.
static dlw_floats mean_of(const dlw_lanes* frames, size_t length) {
  const dlw_floats first = frames[0];
  dlw_floats sum = {0};
  size_t i = 0;
  for (; i + 4 <= length; i += 4) {
    sum += ((frames[i] - first) + (frames[i + 1] - first)) +
           ((frames[i + 2] - first) + (frames[i + 3] - first));
  }
  for (; i < length; i++) sum += frames[i] - first;
  return first + sum / (float)length;
}

void dlw_frames_condition(dlw_lanes* frames, bool removes_mean, float preemphasis,
                          const float* window, size_t length) {
  const dlw_floats mean = removes_mean ? mean_of(frames, length) : dlw_floats_repeat(0);
  dlw_floats before = frames[0] - mean;
  for (size_t i = 0; i < length; i++) {
    const dlw_floats sample = frames[i] - mean;
    frames[i] = (sample - before * preemphasis) * window[i];
    before = sample;
  }
}

void dlw_lanes_scatter(const dlw_lanes* in, size_t count, size_t lanes, float* out, size_t stride,
                       size_t lane_stride) {
  size_t i = 0;
  if (lanes == DLW_LANES && lane_stride == 1) {
    for (; i < count; i++) dlw_floats_store(out, i * stride, in[i]);
  }
  for (; lanes == DLW_LANES && stride == 1 && i + DLW_LANES <= count; i += DLW_LANES) {
    dlw_floats rows[DLW_LANES];
    dlw_lanes_transpose((const dlw_floats[]){in[i], in[i + 1], in[i + 2], in[i + 3]}, rows);
    DLW_UNROLL
    for (size_t lane = 0; lane < DLW_LANES; lane++) {
      dlw_floats_store(out, lane * lane_stride + i, rows[lane]);
    }
  }
  for (; i < count; i++) {
    for (size_t lane = 0; lane < lanes; lane++) out[lane * lane_stride + i * stride] = in[i][lane];
  }
}

void dlw_bins_scatter(const dlw_complex_lanes* in, size_t count, size_t lanes, dlw_complex* out,
                      size_t stride) {
  for (size_t i = 0; i < count; i++) {
    const dlw_floats re = in[i].re;
    const dlw_floats im = in[i].im;
    dlw_complex* bins = out + i * stride;
    if (lanes == DLW_LANES) {
      dlw_floats_store(bins, 0, __builtin_shufflevector(re, im, 0, 4, 1, 5));
      dlw_floats_store(bins, DLW_LANES, __builtin_shufflevector(re, im, 2, 6, 3, 7));
    } else {
      for (size_t lane = 0; lane < lanes; lane++) bins[lane] = (dlw_complex){re[lane], im[lane]};
    }
  }
}

void dlw_bins_gather(const dlw_complex* in, size_t stride, size_t lanes, dlw_complex_lanes* out,
                     size_t count) {
  for (size_t i = 0; i < count; i++) {
    const dlw_complex* bins = in + i * stride;
    dlw_complex few[DLW_LANES] = {0};
    if (lanes < DLW_LANES) bins = memcpy(few, bins, lanes * sizeof *bins);
    const dlw_floats early = dlw_floats_load(bins, 0);
    const dlw_floats late = dlw_floats_load(bins, DLW_LANES);
    out[i].re = __builtin_shufflevector(early, late, 0, 2, 4, 6);
    out[i].im = __builtin_shufflevector(early, late, 1, 3, 5, 7);
  }
}

void dlw_frame_overlap(const dlw_lanes* frames, size_t lane, const float* window, float* sums,
                       float* envelope, size_t length) {
  const float* values = (const float*)frames + lane;
  for (size_t i = 0; i < length; i++) {
    sums[i] += values[i * DLW_LANES] * window[i];
    envelope[i] += window[i] * window[i];
  }
}
