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

DLW_TEMPLATE dlw_floats column_of(const float* const frames[DLW_LANES], size_t i) {
  return (dlw_floats){frames[0][i], frames[1][i], frames[2][i], frames[3][i]};
}

/// `sample` less a part of the one `before`, whose place it takes.
DLW_TEMPLATE dlw_floats emphasize(dlw_floats sample, dlw_floats* before, float part) {
  const dlw_floats result = sample - *before * part;
  *before = sample;
  return result;
}

/// Summing differences from the first sample keeps an offset from costing precision.
DLW_TEMPLATE dlw_floats means_of(const float* const frames[DLW_LANES], size_t length) {
  const dlw_floats firsts = column_of(frames, 0);
  dlw_floats sums[DLW_LANES] = {0};
  size_t i = 0;
  for (; i + DLW_LANES <= length; i += DLW_LANES) {
    DLW_UNROLL
    for (size_t lane = 0; lane < DLW_LANES; lane++) {
      sums[lane] += dlw_floats_load(frames[lane], i) - firsts[lane];
    }
  }
  dlw_floats parts[DLW_LANES];
  dlw_floats_transpose(sums, parts);
  dlw_floats sum = (parts[0] + parts[1]) + (parts[2] + parts[3]);
  for (; i < length; i++) sum += column_of(frames, i) - firsts;
  return firsts + sum / (float)length;
}

void dlw_frames_gather(const float* const given[DLW_LANES], const float* window, dlw_lanes* out,
                       size_t length) {
  const float* const frames[] = {given[0], given[1], given[2], given[3]};
  size_t i = 0;
  for (; i + DLW_LANES <= length; i += DLW_LANES) {
    dlw_floats rows[DLW_LANES];
    dlw_floats columns[DLW_LANES];
    DLW_UNROLL
    for (size_t lane = 0; lane < DLW_LANES; lane++) {
      rows[lane] = dlw_floats_load(frames[lane], i) * dlw_floats_load(window, i);
    }
    dlw_floats_transpose(rows, columns);
    DLW_UNROLL
    for (size_t j = 0; j < DLW_LANES; j++) out[i + j] = columns[j];
  }
  for (; i < length; i++) out[i] = column_of(frames, i) * window[i];
}

void dlw_frames_gather_conditioned(const float* const given[DLW_LANES], bool removes_mean,
                                   float preemphasis, const float* window, dlw_lanes* out,
                                   size_t length) {
  const float* const frames[] = {given[0], given[1], given[2], given[3]};
  const dlw_floats mean = removes_mean ? means_of(frames, length) : dlw_floats_repeat(0);
  dlw_floats before = column_of(frames, 0) - mean;
  size_t i = 0;
  for (; i + DLW_LANES <= length; i += DLW_LANES) {
    dlw_floats rows[DLW_LANES];
    dlw_floats columns[DLW_LANES];
    DLW_UNROLL
    for (size_t lane = 0; lane < DLW_LANES; lane++) rows[lane] = dlw_floats_load(frames[lane], i);
    dlw_floats_transpose(rows, columns);
    DLW_UNROLL
    for (size_t j = 0; j < DLW_LANES; j++) {
      out[i + j] = emphasize(columns[j] - mean, &before, preemphasis) * window[i + j];
    }
  }
  for (; i < length; i++) {
    out[i] = emphasize(column_of(frames, i) - mean, &before, preemphasis) * window[i];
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
    dlw_floats_transpose((const dlw_floats[]){in[i], in[i + 1], in[i + 2], in[i + 3]}, rows);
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
