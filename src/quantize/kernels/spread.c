#include "spread.h"

#include "affine.h"

static void rewind_axis(dlw_spread_axis* axis, float* start) {
  axis->left = axis->size;
  axis->left_in_block = axis->block;
  axis->start = start;
}

void dlw_spread_open(float* values, const int64_t* shape, const int64_t* block, int32_t ndim,
                     dlw_spread* out) {
  // Axes are merged wherever that keeps the order, which makes runs long.
  dlw_spread_axis* last = out->axes;
  last->size = last->block = 1;
  for (int32_t i = 0; i < ndim; i++) {
    if (block[i] >= shape[i]) {
      last->block *= shape[i];
    } else {
      if (last->block != 1 || shape[i] % block[i] != 0) (++last)->size = 1;
      last->block = block[i];
    }
    last->size *= shape[i];
  }
  out->next = values;
  out->ndim = (int32_t)(last - out->axes) + 1;
  for (int32_t i = 0; i < out->ndim; i++) rewind_axis(&out->axes[i], values);
}

/// Follows the end of a row. Inside a block of an outer axis, the numbers just read come again.
static void next_row(dlw_spread* spread) {
  int32_t i = spread->ndim - 1;
  while (i > 0 && --spread->axes[i - 1].left == 0) i--;
  if (i == 0) return;
  dlw_spread_axis* outer = &spread->axes[i - 1];
  if (--outer->left_in_block > 0) {
    spread->next = spread->axes[i].start;
  } else {
    outer->left_in_block = outer->block;
  }
  for (; i < spread->ndim; i++) rewind_axis(&spread->axes[i], spread->next);
}

/// Elements that share one number, or else have consecutive ones.
typedef struct run {
  float* numbers;
  size_t count;
  bool is_shared;
} run;

DLW_TEMPLATE run next_run(dlw_spread* spread, size_t most) {
  dlw_spread_axis* row = &spread->axes[spread->ndim - 1];
  const bool is_shared = row->block > 1;
  const int64_t left = is_shared ? DLW_MIN(row->left, row->left_in_block) : row->left;
  const run taken = {spread->next, (size_t)DLW_MIN(left, (int64_t)most), is_shared};
  row->left -= (int64_t)taken.count;
  row->left_in_block -= (int64_t)taken.count;
  if (!is_shared) {
    spread->next += taken.count;
  } else if ((int64_t)taken.count == left) {
    spread->next++;
    row->left_in_block = row->block;
  }
  if (row->left == 0) next_row(spread);
  return taken;
}

void dlw_spread_read(dlw_spread* spread, float* out, size_t count) {
  for (const float* end = out + count; out < end;) {
    const run taken = next_run(spread, (size_t)(end - out));
    if (taken.is_shared) {
      dlw_run_fill(out, *taken.numbers, taken.count);
    } else {
      memcpy(out, taken.numbers, taken.count * sizeof *out);
    }
    out += taken.count;
  }
}

void dlw_spread_raise(dlw_spread* spread, const float* elements, size_t count) {
  for (const float* end = elements + count; elements < end;) {
    const run taken = next_run(spread, (size_t)(end - elements));
    const size_t share = taken.is_shared ? taken.count : 1;
    float* number = taken.numbers;
    for (const float* stop = elements + taken.count; elements < stop; elements += share) {
      *number = dlw_run_peak(elements, share, *number);
      number++;
    }
  }
}
