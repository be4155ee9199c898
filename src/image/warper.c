#include "warper.h"

enum {
  /// From this far outside an image, no filter reaches into it.
  REACH = 2,
  /// There a filter reads one pixel further back, or two further on.
  FRAME = REACH + 2,
};

static void find_points(const dlw_warper* warper, const dlw_warp_line* line, dlw_warp_point* out,
                        size_t count) {
  if (warper->cut->is_perspective) {
    dlw_warp_perspective_points(line, out, count);
  } else {
    dlw_warp_affine_points(line, out, count);
  }
}

static dlw_warp_line unbounded_line(const dlw_warper* warper, int64_t first, int64_t y) {
  return (dlw_warp_line){.inverse = warper->cut->inverse,
                         .first = (double)first,
                         .y = (double)y,
                         .fraction_bits = warper->fraction_bits,
                         .low = {INT32_MIN, INT32_MIN},
                         .high = {INT32_MAX, INT32_MAX}};
}

/// The pixels that a window's filters read, in the source or not. Its corners reach furthest,
/// unless the horizon lies between them.
static void find_bounds(const dlw_warper* warper, const dlw_span window[2], dlw_span out[2]) {
  const double* depths = warper->cut->inverse + 6;
  int sides = 0;
  out[DLW_X] = out[DLW_Y] = (dlw_span){INT64_MAX, INT64_MIN};
  for (int corner = 0; corner < 4; corner++) {
    const dlw_warp_line line =
        unbounded_line(warper, corner % 2 ? window[DLW_X].first : window[DLW_X].end - 1,
                       corner / 2 ? window[DLW_Y].first : window[DLW_Y].end - 1);
    const double depth = depths[1] * line.y + depths[2] + line.first * depths[0];
    sides += (depth > 0) - (depth < 0);
    dlw_warp_point point;
    find_points(warper, &line, &point, 1);
    for (int axis = 0; axis < 2; axis++) {
      const int64_t pixel = (axis == DLW_X ? point.x : point.y) >> warper->fraction_bits;
      out[axis] = (dlw_span){DLW_MIN(out[axis].first, pixel - REACH),
                             DLW_MAX(out[axis].end, pixel + FRAME)};
    }
  }
  if (warper->cut->is_perspective && sides != 4 && sides != -4)
    out[DLW_X] = out[DLW_Y] = (dlw_span){0, INT32_MAX};
}

/// At least one pixel of an axis of `size`, and all that those in `bounds` stand for.
static dlw_span span_under(dlw_span bounds, int64_t size, dlw_image_border border) {
  if (border == DLW_BORDER_REFLECT) {
    bounds = (dlw_span){DLW_MIN(bounds.first, 2 * size - 1 - bounds.end),
                        DLW_MAX(bounds.end, 1 - bounds.first)};
  }
  const int64_t first = DLW_MIN(DLW_MAX(bounds.first, 0), size - 1);
  return (dlw_span){first, DLW_MIN(DLW_MAX(bounds.end, first + 1), size)};
}

/// Where `position` lies once it is reflected into 0..last.
static int64_t reflect(int64_t position, int64_t last) {
  int64_t distance = position < 0 ? -position : position;
  if (distance > 2 * last) distance = last > 0 ? distance % (2 * last) : 0;
  return DLW_MIN(distance, 2 * last - distance);
}

/// Fills the frame on both sides of `count` items, which are pixels or rows, from `first` on.
static void fill_frame(const dlw_cut* cut, uint8_t* first, int64_t count, size_t item_bytes) {
  for (int64_t i = -FRAME; i < count + FRAME; i = i == -1 ? count : i + 1) {
    uint8_t* item = first + (ptrdiff_t)i * (ptrdiff_t)item_bytes;
    const int64_t edge = i < 0 ? 0 : count - 1;
    const int64_t like = cut->border == DLW_BORDER_EDGE ? edge : reflect(i, count - 1);
    if (cut->border == DLW_BORDER_CONSTANT) {
      memset(item, cut->value, item_bytes);
    } else {
      memcpy(item, first + (size_t)like * item_bytes, item_bytes);
    }
  }
}

static void load(const dlw_warper* warper) {
  const dlw_span rows = warper->under.spans[DLW_Y];
  const size_t pitch = warper->reader->form.pitch;
  const size_t columns = warper->reader->columns;
  uint8_t* first_row = warper->held + FRAME * warper->stride;
  uint8_t* out = first_row + FRAME * pitch;
  for (int64_t y = rows.first; y < rows.end; y++, out += warper->stride) {
    memcpy(out, dlw_pixel_reader_row(warper->reader, y), columns * pitch);
    fill_frame(warper->cut, out, (int64_t)columns, pitch);
  }
  fill_frame(warper->cut, first_row, dlw_span_size(rows), warper->stride);
}

void dlw_warper_start(dlw_warper* warper, dlw_pixel_reader* reader, const dlw_image_source* source,
                      const dlw_cut* cut, const dlw_image_options* options,
                      const dlw_image_window* window, dlw_scratch* scratch) {
  *warper = (dlw_warper){
      .reader = reader,
      .cut = cut,
      .fraction_bits = cut->filter == DLW_FILTER_NEAREST ? 0 : DLW_WARP_FRACTION_BITS,
      .columns = window->spans[DLW_X],
  };
  if (cut->filter == DLW_FILTER_BICUBIC) warper->weights = dlw_warp_cubic_weights();
  dlw_span* under = warper->under.spans;
  find_bounds(warper, window->spans, under);
  for (int axis = 0; axis < 2; axis++)
    under[axis] = span_under(under[axis], source->planes[0].size[axis], cut->border);
  dlw_pixel_reader_start(reader, source, options, &warper->under, scratch);
  const int64_t columns = dlw_span_size(warper->columns);
  const int64_t stride = (FRAME + dlw_span_size(under[DLW_X]) + FRAME) * reader->form.pitch;
  warper->stride = (size_t)stride;
  warper->held = dlw_scratch_take(scratch, FRAME + dlw_span_size(under[DLW_Y]) + FRAME, stride);
  warper->points = dlw_scratch_take(scratch, columns, sizeof *warper->points);
  warper->row = dlw_scratch_take(scratch, columns + window->overread, reader->form.pitch);
  if (scratch->status == DLW_OK) load(warper);
}

/// A filter is symmetric, so at a reflected position it finds the reflected image.
static int32_t reflect_position(const dlw_warper* warper, int axis, int32_t position) {
  const int64_t unit = INT64_C(1) << warper->fraction_bits;
  const int64_t farthest = warper->cut->farthest;
  const int64_t pixel =
      DLW_MIN(DLW_MAX(position >> warper->fraction_bits, -farthest - 1), farthest);
  const int64_t last = warper->reader->source->planes[0].size[axis] - 1;
  const int64_t inside = reflect(pixel * unit + (position & (unit - 1)), last * unit);
  const dlw_span under = warper->under.spans[axis];
  return (int32_t)DLW_MIN(DLW_MAX(inside, under.first * unit), (under.end - 1) * unit);
}

static void reflect_points(const dlw_warper* warper, const dlw_warp_line* held, size_t count) {
  const dlw_warp_point low = {(int32_t)held->low[DLW_X], (int32_t)held->low[DLW_Y]};
  const dlw_warp_point high = {(int32_t)held->high[DLW_X], (int32_t)held->high[DLW_Y]};
  for (dlw_warp_point* point = warper->points; point < warper->points + count; point++) {
    if (point->x < low.x || point->x > high.x) point->x = reflect_position(warper, DLW_X, point->x);
    if (point->y < low.y || point->y > high.y) point->y = reflect_position(warper, DLW_Y, point->y);
  }
}

const uint8_t* dlw_warper_row(const dlw_warper* warper, int64_t y) {
  const dlw_span* under = warper->under.spans;
  const size_t count = (size_t)dlw_span_size(warper->columns);
  const dlw_warp_line unbounded = unbounded_line(warper, warper->columns.first, y);
  dlw_warp_line held = unbounded;
  for (int axis = 0; axis < 2; axis++) {
    held.low[axis] = (double)(under[axis].first - REACH) * (1 << warper->fraction_bits);
    held.high[axis] = (double)(under[axis].end - 1 + REACH) * (1 << warper->fraction_bits);
  }
  const bool reflects = warper->cut->border == DLW_BORDER_REFLECT;
  find_points(warper, reflects ? &unbounded : &held, warper->points, count);
  if (reflects) reflect_points(warper, &held, count);

  const dlw_warp_source source = {
      .pixels = warper->held,
      .pitch = warper->reader->form.pitch,
      .stride = warper->stride,
      .corner = {(int32_t)under[DLW_X].first - FRAME, (int32_t)under[DLW_Y].first - FRAME},
  };
  if (warper->cut->filter == DLW_FILTER_NEAREST) {
    dlw_warp_nearest(source, warper->points, warper->row, count);
  } else if (warper->cut->filter == DLW_FILTER_BILINEAR) {
    dlw_warp_bilinear(source, warper->points, warper->row, count);
  } else {
    dlw_warp_bicubic(source, &warper->weights, warper->points, warper->row, count);
  }
  return warper->row;
}
