#include "resizer.h"

#include "image/kernels/halve.h"

static size_t groups_of(size_t pixels) {
  return (pixels + DLW_GROUP_PIXELS - 1) / DLW_GROUP_PIXELS;
}

static void start_table(dlw_resizer* resizer, int axis, size_t pixels, dlw_scratch* scratch) {
  dlw_sampler* sampler = &resizer->samplers[axis];
  const int64_t groups = (int64_t)groups_of(pixels);
  dlw_tap_table* table = &resizer->tables[axis];
  *table = (dlw_tap_table){.precision = sampler->precision,
                           .shift = sampler->shift,
                           .capacity = (size_t)(sampler->max_taps / 2)};
  sampler->work = dlw_scratch_take(scratch, sampler->max_taps, sizeof(double));
  table->starts = dlw_scratch_take(scratch, groups * DLW_GROUP_PIXELS, sizeof *table->starts);
  table->pairs = dlw_scratch_take(scratch, groups * sampler->max_taps / 2, sizeof *table->pairs);
  if (scratch->status != DLW_OK) return;
  memset(table->starts, 0, (size_t)groups * DLW_GROUP_PIXELS * sizeof *table->starts);
  memset(table->pairs, 0, (size_t)groups * table->capacity * sizeof *table->pairs);
}

static void start_input(dlw_resizer* resizer, const dlw_image_source* source,
                        const dlw_image_plan* plan, const dlw_image_options* options,
                        dlw_scratch* scratch) {
  const dlw_cut* cut = &plan->cut;
  const dlw_sampler* down = &resizer->samplers[DLW_Y];
  dlw_image_window window = {.skips_rows = down->scale >= 1.5 * (double)DLW_MAX(down->max_taps, 1),
                             .overread = resizer->samplers[DLW_X].max_taps};
  for (int i = 0; i < 2; i++) {
    const dlw_span used = resizer->samplers[i].used;
    const int64_t origin = cut->warps ? 0 : cut->origin[i];
    window.spans[i] = (dlw_span){used.first + origin, used.end + origin};
  }
  resizer->top = cut->origin[DLW_Y];
  resizer->warps = cut->warps;
  if (resizer->warps) {
    dlw_warper_start(&resizer->warper, &resizer->reader, source, cut, options, &window, scratch);
  } else {
    dlw_pixel_reader_start(&resizer->reader, source, options, &window, scratch);
  }
}

static void start_ring(dlw_resizer* resizer, dlw_scratch* scratch) {
  const dlw_sampler* across = &resizer->samplers[DLW_X];
  const dlw_sampler* down = &resizer->samplers[DLW_Y];
  const int64_t values = resizer->down_first
                             ? dlw_span_size(across->used) * resizer->reader.form.pitch
                             : (int64_t)resizer->columns * resizer->form.pitch;
  const int64_t stride = values * (down->precision == DLW_PRECISION_WIDE ? 2 : 1) + DLW_ROW_SLACK;
  resizer->ring_values = (size_t)values;
  resizer->ring_stride = (size_t)stride;
  resizer->ring_rows = (size_t)down->max_taps;
  resizer->ring = dlw_scratch_take(scratch, down->max_taps, stride);
  resizer->down_rows = (const uint8_t**)dlw_scratch_take(scratch, down->max_taps, sizeof(uint8_t*));
  resizer->down_row = dlw_scratch_take(scratch, down->max_taps > 0, values + 4 * across->max_taps);
}

static void tabulate_across(dlw_resizer* resizer) {
  dlw_sampler* sampler = &resizer->samplers[DLW_X];
  dlw_tap_table* table = &resizer->tables[DLW_X];
  for (size_t i = 0; i < resizer->columns; i++) {
    const dlw_span taps = dlw_sampler_next(sampler, resizer->weights);
    table->starts[i] = (uint32_t)(taps.first - sampler->used.first) * resizer->reader.form.pitch;
    if (sampler->max_taps > 0)
      dlw_tap_table_put(table, i, resizer->weights, (size_t)dlw_span_size(taps));
  }
}

/// Whether each shown pixel is the plain mean of two pixels of the source.
static bool takes_pairs(const dlw_sampler* sampler, const dlw_image_axis* axis) {
  return sampler->method == DLW_METHOD_INTERPOLATE && sampler->filter == DLW_FILTER_BILINEAR &&
         sampler->source == 2 * sampler->resized &&
         dlw_span_size(sampler->used) == 2 * dlw_span_size(axis->shown);
}

static void start_halving(dlw_resizer* resizer, dlw_scratch* scratch) {
  resizer->rows_seen = resizer->samplers[DLW_Y].used.first;
  resizer->ring = dlw_scratch_take(scratch, 2 * (int64_t)resizer->columns, resizer->form.pitch);
  resizer->down_row = dlw_scratch_take(scratch, (int64_t)resizer->columns, resizer->form.pitch);
}

void dlw_resizer_start(dlw_resizer* resizer, const dlw_image_source* source,
                       const dlw_image_plan* plan, const dlw_image_options* options,
                       dlw_scratch* scratch) {
  const dlw_sampler* across = &resizer->samplers[DLW_X];
  const dlw_sampler* down = &resizer->samplers[DLW_Y];
  const dlw_image_axis* axes = plan->axes;
  const int64_t columns = dlw_span_size(axes[DLW_X].shown);
  start_input(resizer, source, plan, options, scratch);
  resizer->columns = (size_t)columns;
  resizer->form = resizer->reader.form;
  resizer->halves = takes_pairs(across, &axes[DLW_X]) && takes_pairs(down, &axes[DLW_Y]);
  if (resizer->halves) {
    start_halving(resizer, scratch);
    return;
  }

  resizer->resizes_across = across->source != across->resized || across->max_taps > 0;
  resizer->down_first = options->resampler == DLW_RESAMPLER_PILLOW &&
                        down->source > 100 * across->source && down->resized < down->source;
  start_table(resizer, DLW_X, resizer->resizes_across ? resizer->columns : 0, scratch);
  resizer->tables[DLW_X].keeps_alpha = options->color == DLW_COLOR_RGBA;
  if (resizer->resizes_across)
    resizer->form.pitch =
        (uint8_t)dlw_resampled_pitch(&resizer->tables[DLW_X], resizer->form.pitch);
  start_table(resizer, DLW_Y, 1, scratch);
  start_ring(resizer, scratch);
  resizer->weights =
      dlw_scratch_take(scratch, DLW_MAX(across->max_taps, down->max_taps) + 2, sizeof(int32_t));
  resizer->across_row =
      dlw_scratch_take(scratch, resizer->resizes_across, columns * DLW_MAX_CHANNELS);
  if (scratch->status == DLW_OK && resizer->resizes_across) tabulate_across(resizer);
}

static const uint8_t* resize_across(const dlw_resizer* resizer, const uint8_t* row, uint8_t* out) {
  if (!resizer->resizes_across) return row;
  const dlw_tap_table* table = &resizer->tables[DLW_X];
  if (table->capacity == 0) {
    dlw_sample_across(table, row, resizer->reader.form.pitch, out, resizer->columns);
  } else {
    dlw_resample_across(table, row, resizer->reader.form.pitch, out, resizer->columns);
  }
  return out;
}

/// A row of the source as the vertical filter takes it. It may or may not be written to `out`.
static const uint8_t* upper_row(dlw_resizer* resizer, int64_t y, uint8_t* out) {
  const uint8_t* row = resizer->warps ? dlw_warper_row(&resizer->warper, y)
                                      : dlw_pixel_reader_row(&resizer->reader, resizer->top + y);
  return resizer->down_first ? row : resize_across(resizer, row, out);
}

static const uint8_t* resize_down(dlw_resizer* resizer, dlw_span taps) {
  const size_t count = (size_t)dlw_span_size(taps);
  for (size_t i = 0; i < count; i++) {
    const int64_t y = taps.first + (int64_t)i;
    uint8_t* slot = resizer->ring + (size_t)y % resizer->ring_rows * resizer->ring_stride;
    if (y >= resizer->rows_seen) {
      const uint8_t* row = upper_row(resizer, y, slot);
      if (row != slot) memcpy(slot, row, resizer->ring_values);
      resizer->rows_seen = y + 1;
    }
    resizer->down_rows[i] = resizer->down_rows[i | 1] = slot;  // a lone row is its own pair
  }
  dlw_tap_table* table = &resizer->tables[DLW_Y];
  table->used = 0;
  dlw_tap_table_put(table, 0, resizer->weights, count);
  dlw_resample_down(table, resizer->down_rows, resizer->down_row, resizer->ring_values);
  return resizer->down_row;
}

static const uint8_t* halve(dlw_resizer* resizer) {
  const size_t pitch = resizer->form.pitch;
  const size_t nbytes = resizer->columns * pitch;
  memcpy(resizer->ring, upper_row(resizer, resizer->rows_seen++, NULL), 2 * nbytes);
  dlw_halve_rows(resizer->ring, upper_row(resizer, resizer->rows_seen++, NULL), pitch,
                 resizer->down_row, nbytes);
  return resizer->down_row;
}

const uint8_t* dlw_resizer_next_row(dlw_resizer* resizer) {
  if (resizer->halves) return halve(resizer);
  const dlw_span taps = dlw_sampler_next(&resizer->samplers[DLW_Y], resizer->weights);
  const uint8_t* row = resizer->ring_rows > 0 ? resize_down(resizer, taps)
                                              : upper_row(resizer, taps.first, resizer->across_row);
  return resizer->down_first ? resize_across(resizer, row, resizer->across_row) : row;
}
