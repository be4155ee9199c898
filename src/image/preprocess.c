// Pulls each output row through the stages: read, grey, resize across, resize down, normalize.
// Only the rows under the vertical filter are kept, and only the columns that survive the crop.
#include <stdlib.h>

#include "core/copy.h"
#include "reader.h"

typedef struct pipeline {
  dlw_image_axis axes[2];
  dlw_sampler samplers[2];
  dlw_reader reader;
  bool to_grey;
  bool resizes_across;
  bool down_first;             ///< Pillow's order for a very tall image that shrinks.
  size_t in_pitch, out_pitch;  ///< Bytes in a pixel before and after resizing across.

  /// The last `ring_rows` rows that came before the vertical filter.
  uint8_t* ring;
  int64_t ring_rows, ring_pitch, ring_used_bytes;
  int64_t rows_seen;

  dlw_normalizer* normalizer;
  dlw_taps* across_taps;
  int16_t* across_weights;
  int16_t* down_weights;
  const uint8_t** down_rows;
  double* work;
  uint8_t* grey_row;
  uint8_t* across_row;
  uint8_t* down_row;
} pipeline;

static void plan_stages(pipeline* p, const dlw_image_source* source,
                        const dlw_image_options* options) {
  const dlw_image_axis* x = &p->axes[DLW_X];
  const dlw_image_axis* y = &p->axes[DLW_Y];
  for (int i = 0; i < 2; i++) p->samplers[i] = dlw_sampler_start(options->filter, &p->axes[i]);
  p->reader = dlw_reader_start(source, p->samplers);
  p->to_grey = options->color == DLW_COLOR_GREY && source->channels > 1;
  p->resizes_across = x->resized != x->source;
  p->down_first = y->source > 100 * x->source && y->resized < y->source;
  p->in_pitch = p->to_grey ? 1 : (size_t)source->channels;
  p->out_pitch = p->resizes_across && p->in_pitch > 1 ? 4 : p->in_pitch;
  p->ring_rows = DLW_MIN(p->samplers[DLW_Y].max_taps, p->reader.rows);
  p->ring_used_bytes =
      p->down_first ? p->reader.columns * (int64_t)p->in_pitch : x->cropped * (int64_t)p->out_pitch;
  p->ring_pitch = p->ring_used_bytes + DLW_ROW_SLACK;
}

/// Cuts buffers from one block. With no block yet, it only adds up their sizes.
typedef struct arena {
  uint8_t* block;
  int64_t used;
} arena;

static void* reserve(arena* memory, int64_t count, int64_t size) {
  const int64_t start = memory->used;
  memory->used += (count * size + 15) & ~15;  // sides have at most 31 bits, and one of them 24
  return memory->block != NULL ? memory->block + start : NULL;
}

static void reserve_buffers(pipeline* p, arena* memory) {
  const int64_t across_pixels = p->resizes_across ? p->axes[DLW_X].cropped : 0;
  const int64_t across_taps = p->samplers[DLW_X].max_taps;
  const int64_t down_taps = p->samplers[DLW_Y].max_taps;
  p->normalizer = reserve(memory, 1, sizeof(dlw_normalizer));
  p->across_taps = reserve(memory, across_pixels, sizeof(dlw_taps));
  p->across_weights = reserve(memory, 2 * across_pixels * across_taps, sizeof(int16_t));
  p->down_weights = reserve(memory, 2 * down_taps, sizeof(int16_t));
  p->down_rows = (const uint8_t**)reserve(memory, down_taps + 1, sizeof(uint8_t*));
  p->work = reserve(memory, DLW_MAX(across_taps, down_taps), sizeof(double));
  p->reader.band = reserve(memory, dlw_reader_band_bytes(&p->reader), 1);
  p->grey_row = reserve(memory, p->to_grey, p->reader.columns + DLW_ROW_SLACK);
  p->across_row = reserve(memory, across_pixels + DLW_ROW_SLACK, 4);
  p->down_row = reserve(memory, down_taps > 0, p->ring_pitch);
  p->ring =
      reserve(memory, DLW_MIN(p->ring_rows, DLW_MAX_STORAGE_BYTES / p->ring_pitch), p->ring_pitch);
}

static const uint8_t* resize_across(const pipeline* p, const uint8_t* row, uint8_t* out) {
  if (!p->resizes_across) return row;
  const bool nearest = p->samplers[DLW_X].filter == DLW_FILTER_NEAREST;
  (nearest ? dlw_sample_across : dlw_resample_across)(p->across_taps, row, p->in_pitch, out,
                                                      (size_t)p->axes[DLW_X].cropped);
  return out;
}

/// A row of the window as the vertical filter takes it. It may or may not be written to `out`.
static const uint8_t* upper_row(pipeline* p, int64_t y, uint8_t* out) {
  const uint8_t* row = dlw_reader_row(&p->reader, y);
  if (p->to_grey) {
    dlw_grey_row(row, (size_t)p->reader.source->channels, p->grey_row, (size_t)p->reader.columns);
    row = p->grey_row;
  }
  return p->down_first ? row : resize_across(p, row, out);
}

static const uint8_t* resize_down(pipeline* p, const dlw_taps* taps) {
  for (size_t i = 0; i < taps->count; i++) {
    const int64_t y = (int64_t)taps->first + (int64_t)i;
    uint8_t* slot = p->ring + y % p->ring_rows * p->ring_pitch;
    if (y >= p->rows_seen) {
      const uint8_t* row = upper_row(p, y, slot);
      if (row != slot) memcpy(slot, row, (size_t)p->ring_used_bytes);
      p->rows_seen = y + 1;
    }
    p->down_rows[i] = slot;
  }
  p->down_rows[taps->count] = p->ring;  // its weight is 0
  dlw_resample_down(taps, p->down_rows, p->down_row, (size_t)p->ring_used_bytes);
  return p->down_row;
}

static const uint8_t* next_row(pipeline* p) {
  const dlw_taps taps = dlw_sampler_next(&p->samplers[DLW_Y], p->work, p->down_weights);
  const uint8_t* row =
      p->ring_rows > 0 ? resize_down(p, &taps) : upper_row(p, (int64_t)taps.first, p->across_row);
  return p->down_first ? resize_across(p, row, p->across_row) : row;
}

static int64_t stride_bits(const dlw_tensor* tensor, int axis) {
  return (tensor->shape[axis] > 1 ? tensor->strides[axis] : 0) * tensor->dtype.bits;
}

static void write_rows(pipeline* p, const dlw_image_options* options, const dlw_tensor* target) {
  const dlw_image_axis* x = &p->axes[DLW_X];
  const dlw_image_axis* y = &p->axes[DLW_Y];
  dlw_normalizer* normalizer = p->normalizer;
  normalizer->channels = dlw_color_channels(options->color);
  normalizer->column_bits = stride_bits(target, 1);
  normalizer->channel_bits = stride_bits(target, 2);
  dlw_normalizer_prepare(normalizer, &options->normalization, target->dtype);

  uint8_t pad_pixel[DLW_MAX_CHANNELS];
  const dlw_pixel_row padding = {pad_pixel, 0, {0, 1, 2}};
  dlw_pixel_row pixels = {NULL, p->out_pitch, {0}};
  for (int c = 0; c < DLW_MAX_CHANNELS; c++) {
    pad_pixel[c] = (uint8_t)options->pad_value[c];
    if (pixels.pitch > 1) pixels.order[c] = (uint8_t)(options->color == DLW_COLOR_BGR ? 2 - c : c);
  }
  for (int64_t row = 0; row < y->padded; row++) {
    const dlw_place start = dlw_place_after(dlw_tensor_place(target), row * stride_bits(target, 0));
    int64_t done = 0;
    if (row >= y->pad_start && row < y->pad_start + y->cropped) {
      pixels.bytes = next_row(p);
      dlw_normalize_row(normalizer, padding, start, (size_t)x->pad_start);
      dlw_normalize_row(normalizer, pixels,
                        dlw_place_after(start, x->pad_start * normalizer->column_bits),
                        (size_t)x->cropped);
      done = x->pad_start + x->cropped;
    }
    dlw_normalize_row(normalizer, padding, dlw_place_after(start, done * normalizer->column_bits),
                      (size_t)(x->padded - done));
  }
}

dlw_status dlw_image_preprocess(const dlw_image_source* source, const dlw_image_options* options,
                                const dlw_tensor* target, dlw_error* error) {
  pipeline p = {0};
  DLW_TRY(dlw_tensor_require_writable(target, error));
  DLW_TRY(dlw_image_plan(source->size, options, p.axes, error));
  plan_stages(&p, source, options);

  arena memory = {NULL, 0};
  void* block;
  reserve_buffers(&p, &memory);
  DLW_TRY(dlw_allocate(memory.used, &block, error));
  memory = (arena){block, 0};
  reserve_buffers(&p, &memory);

  dlw_sampler* across = &p.samplers[DLW_X];
  for (int64_t i = 0; p.resizes_across && i < p.axes[DLW_X].cropped; i++) {
    p.across_taps[i] =
        dlw_sampler_next(across, p.work, p.across_weights + i * 2 * across->max_taps);
  }
  write_rows(&p, options, target);
  free(block);
  return DLW_OK;
}
