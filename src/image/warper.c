#include "warper.h"

#include <math.h>

static const double TERMS = 1 << DLW_WARP_TERM_BITS;

/// The frame has one pixel before the image, and two after: a position, and its neighbour.
enum { FRAME_PIXELS = 3 };

/// Where column 0 of row `y` lies on an axis of the source, with the half that rounds a position.
static double origin_of(const dlw_warper* warper, size_t axis, int64_t y) {
  const double* terms = warper->inverse + 3 * axis;
  return nearbyint((terms[1] * (double)y + terms[2]) * TERMS) +
         TERMS / (2 << DLW_WARP_FRACTION_BITS);
}

/// At least one pixel of the source, and all that the window reads. Its corners reach furthest.
static dlw_span span_under(const dlw_warper* warper, size_t axis, const dlw_window* window,
                           int64_t size) {
  dlw_span under = {size, 0};
  for (int corner = 0; corner < 4; corner++) {
    const int64_t x = corner % 2 ? window->spans[DLW_X].first : window->spans[DLW_X].end - 1;
    const int64_t y = corner / 2 ? window->spans[DLW_Y].first : window->spans[DLW_Y].end - 1;
    const double terms =
        origin_of(warper, axis, y) + nearbyint((double)x * (warper->inverse[3 * axis] * TERMS));
    const int64_t pixel = (int64_t)DLW_MIN(DLW_MAX(terms / TERMS, 0), (double)(size - 1));
    under = (dlw_span){DLW_MIN(under.first, pixel), DLW_MAX(under.end, DLW_MIN(pixel + 2, size))};
  }
  return under;
}

static void load(const dlw_warper* warper) {
  const dlw_span rows = warper->under.spans[DLW_Y];
  const size_t pitch = warper->reader->form.pitch;
  uint8_t* out = warper->held;
  for (int64_t y = rows.first - 1; y < rows.end + 2; y++, out += warper->stride) {
    memset(out, warper->value, warper->stride);
    if (y >= rows.first && y < rows.end)
      memcpy(out + pitch, dlw_reader_row(warper->reader, y), warper->reader->columns * pitch);
  }
}

void dlw_warper_start(dlw_warper* warper, dlw_reader* reader, const dlw_image_source* source,
                      const dlw_cut* warp, const dlw_image_options* options,
                      const dlw_window* window, dlw_scratch* scratch) {
  *warper = (dlw_warper){
      .reader = reader, .value = (uint8_t)warp->value, .columns = window->spans[DLW_X]};
  dlw_warp_invert(warp->numbers, warper->inverse);
  dlw_span* under = warper->under.spans;
  for (size_t axis = 0; axis < 2; axis++)
    under[axis] = span_under(warper, axis, window, source->planes[0].size[axis]);
  dlw_reader_start(reader, source, options, &warper->under, scratch);
  const int64_t stride = (dlw_span_size(under[DLW_X]) + FRAME_PIXELS) * reader->form.pitch;
  warper->stride = (size_t)stride;
  warper->held = dlw_scratch_take(scratch, dlw_span_size(under[DLW_Y]) + FRAME_PIXELS, stride);
  warper->row = dlw_scratch_take(scratch, dlw_span_size(warper->columns) + window->overread,
                                 reader->form.pitch);
  if (scratch->status == DLW_OK) load(warper);
}

const uint8_t* dlw_warper_row(const dlw_warper* warper, int64_t y) {
  dlw_warp_source source = {warper->held, warper->reader->form.pitch, warper->stride, {0}};
  dlw_warp_line line = {.first = (double)warper->columns.first};
  for (size_t axis = 0; axis < 2; axis++) {
    const dlw_span under = warper->under.spans[axis];
    source.last[axis] = (double)(dlw_span_size(under) + 1);
    line.origin[axis] = origin_of(warper, axis, y) - (double)(under.first - 1) * TERMS;
    line.step[axis] = warper->inverse[3 * axis] * TERMS;
  }
  dlw_warp_row(&source, &line, warper->row, (size_t)dlw_span_size(warper->columns));
  return warper->row;
}
