#include "polyphase.h"

#include "lanes.h"
#include "support/kernels/exponential.h"

/// Where an output's inputs start, and its phase.
typedef struct cursor {
  const float* in;
  int32_t phase;
} cursor;

typedef struct stepping {
  int32_t whole, rest, to;
} stepping;

DLW_TEMPLATE void advance(cursor* at, stepping step) {
  const bool carries = at->phase + step.rest >= step.to;
  at->in += step.whole + carries;
  at->phase += step.rest - (carries ? step.to : 0);
}

/// Four dot products, one in each lane.
DLW_TEMPLATE dlw_floats dot_four(const float* const in[DLW_LANES],
                                 const float* const weights[DLW_LANES], size_t taps) {
  dlw_floats sums[DLW_LANES];
  DLW_UNROLL
  for (size_t lane = 0; lane < DLW_LANES; lane++) {
    sums[lane] = dlw_floats_load(in[lane], 0) * dlw_floats_load(weights[lane], 0);
  }
  for (size_t tap = DLW_LANES; tap < taps; tap += DLW_LANES) {
    DLW_UNROLL
    for (size_t lane = 0; lane < DLW_LANES; lane++) {
      sums[lane] += dlw_floats_load(in[lane], tap) * dlw_floats_load(weights[lane], tap);
    }
  }
  dlw_floats parts[DLW_LANES];
  dlw_floats_transpose(sums, parts);
  return (parts[0] + parts[1]) + (parts[2] + parts[3]);
}

/// Outputs that are `to` apart share their weights, so four of them take one load of each.
static size_t run_periods(const dlw_polyphase* given, cursor* start, stepping step, float* out,
                          size_t count) {
  const dlw_polyphase filter = *given;
  const size_t taps = (size_t)filter.taps;
  const size_t period = (size_t)filter.to;
  const size_t spacing = (size_t)filter.from;
  cursor at = *start;
  size_t done = 0;
  for (; done + DLW_LANES * period <= count; done += DLW_LANES * period) {
    for (float* first = out + done; first < out + done + period; first++) {
      const float* row = filter.weights + (size_t)at.phase * taps;
      const float* const in[] = {at.in, at.in + spacing, at.in + 2 * spacing, at.in + 3 * spacing};
      const dlw_floats values = dot_four(in, (const float* const[]){row, row, row, row}, taps);
      DLW_UNROLL
      for (size_t lane = 0; lane < DLW_LANES; lane++) first[lane * period] = values[lane];
      advance(&at, step);
    }
    at.in += (DLW_LANES - 1) * spacing;
  }
  *start = at;
  return done;
}

/// Four neighbours at a time. Past the end, lanes repeat the last output.
static void run_neighbours(const dlw_polyphase* filter, cursor at, stepping step, float* out,
                           size_t count) {
  const size_t taps = (size_t)filter->taps;
  const bool blends = filter->rows < filter->to;
  const double rows_per_phase = (double)filter->rows / filter->to;
  for (size_t done = 0; done < count; done += DLW_LANES) {
    const float* in[DLW_LANES];
    const float* weights[DLW_LANES];
    dlw_floats fractions = {0};
    DLW_UNROLL
    for (size_t lane = 0; lane < DLW_LANES; lane++) {
      const double position = at.phase * rows_per_phase;
      const int32_t row = (int32_t)position;
      in[lane] = at.in;
      weights[lane] = filter->weights + (size_t)row * taps;
      fractions[lane] = (float)(position - row);
      if (done + lane + 1 < count) advance(&at, step);
    }
    dlw_floats values = dot_four(in, weights, taps);
    if (blends) {
      DLW_UNROLL
      for (size_t lane = 0; lane < DLW_LANES; lane++) weights[lane] += taps;
      values += (dot_four(in, weights, taps) - values) * fractions;
    }
    dlw_floats_store_some(out + done, count - done, values);
  }
}

void dlw_polyphase_run(const dlw_polyphase* filter, const float* in, int32_t phase, float* out,
                       size_t count) {
  const stepping step = {filter->from / filter->to, filter->from % filter->to, filter->to};
  cursor at = {in, phase};
  const size_t done = filter->rows == filter->to ? run_periods(filter, &at, step, out, count) : 0;
  run_neighbours(filter, at, step, out + done, count - done);
}
