// The last step of a text detector that marks a shrunken core of each line, as DBNet does: a
// rectangle around each region is scored, and then grown back.
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "checks.h"
#include "contours.h"
#include "mask.h"
#include "polygon_mean.h"
#include "postprocess/kernels/row_sums.h"
#include "records.h"

typedef struct detector {
  dlw_text_box_options options;  ///< With the defaults filled in.
  dlw_sides source;
  dlw_tensor sums;  ///< Holds those of `map`.
  dlw_summed_map map;
  dlw_bitmap text;
  dlw_contours contours;
} detector;

static dlw_status resolve_options(const dlw_text_box_options* given, dlw_text_box_options* out,
                                  dlw_error* error) {
  *out = given == NULL ? (dlw_text_box_options){0} : *given;
  if (!out->has_threshold) out->threshold = 0.3;
  if (!out->has_box_threshold) out->box_threshold = 0.6;
  if (!out->has_unclip_ratio) out->unclip_ratio = 1.5;
  if (!out->has_min_size) out->min_size = 3;
  if (!out->has_limit) out->limit = 1000;
  DLW_TRY(dlw_number_check(out->threshold, "threshold", error));
  DLW_TRY(dlw_number_check(out->box_threshold, "boxThreshold", error));
  DLW_TRY(
      dlw_real_check(out->unclip_ratio, 0, FLT_MAX, "unclipRatio", "finite and 0 or more", error));
  DLW_TRY(dlw_real_check(out->min_size, 0, INFINITY, "minSize", "0 or more", error));
  return dlw_count_check(out->limit, "limit", error);
}

/// Sums the map's rows, and finds the contours of its text.
static dlw_status read_map(detector* self, const dlw_tensor* view, dlw_error* error) {
  DLW_TRY(dlw_tensor_to(view, DLW_FLOAT64, false, &self->sums, error));
  DLW_TRY(dlw_bitmap_create((int32_t)view->shape[1], (int32_t)view->shape[0], &self->text, error));
  const int32_t width = self->text.width, height = self->text.height;
  void* block;  // the spans, and then a row of flags
  DLW_TRY(dlw_allocate(height * (int64_t)sizeof(dlw_run) + width, &block, error));
  double* row = dlw_elements_of(&self->sums);
  self->map = (dlw_summed_map){row, block, width, height};
  uint8_t* flags = (uint8_t*)(self->map.spans + height);
  const double bar = dlw_round_like(view, self->options.threshold);
  for (int32_t y = 0; y < height; y++, row += width) {
    dlw_row_accumulate(row, (size_t)width, bar, flags);
    dlw_bitmap_pack(&self->text, y, flags);
  }
  return dlw_contours_find(&self->text, DLW_CONTOUR_MODE_LIST, &self->contours, error);
}

static dlw_status fit_contour(const dlw_contours* contours, size_t index, dlw_rectangle* out,
                              dlw_error* error) {
  const dlw_pixel* pixels = contours->points + contours->offsets[index];
  const int64_t count = (int64_t)(contours->offsets[index + 1] - contours->offsets[index]);
  void* block;
  DLW_TRY(dlw_allocate(count * 2 * (int64_t)sizeof(double), &block, error));
  double* points = block;
  for (int64_t i = 0; i < count; i++) {
    points[2 * i] = pixels[i].x;
    points[2 * i + 1] = pixels[i].y;
  }
  const dlw_status status = dlw_points_fit_rectangle(points, count, out, error);
  free(block);
  return status;
}

/// The corners as float32, which keeps whole numbers whole. They start with the upper end of the
/// side that lies furthest left, which is not always the side that is nearest to upright.
static void order_corners(const dlw_rectangle* rectangle, dlw_point out[4]) {
  const double (*corners)[2] = rectangle->corners;
  int first = 0;
  if (corners[1][0] < corners[3][0]) first = 1;
  if (corners[2][0] < corners[0][0]) first = 3;
  for (int i = 0; i < 4; i++) {
    const double* corner = corners[(first + i) % 4];
    out[i] = (dlw_point){(float)corner[0], (float)corner[1]};
  }
}

static dlw_rectangle grow(const dlw_rectangle* core, double ratio) {
  const double half_perimeter = core->width + core->height;
  const double more = half_perimeter > 0 ? core->width * core->height * ratio / half_perimeter : 0;
  return dlw_rectangle_make((dlw_point){core->center[0], core->center[1]}, core->width + more,
                            core->height + more, (dlw_point){cos(core->angle), sin(core->angle)});
}

static float short_side(const dlw_rectangle* rectangle) {
  return (float)DLW_MIN(rectangle->width, rectangle->height);
}

static double to_source(double position, int32_t map_side, int64_t source_side) {
  const double pixel = rintf((float)position * ((float)source_side / (float)map_side));
  return pixel > 0 ? DLW_MIN(pixel, (double)source_side) : 0;
}

/// False if the rectangle around a region is too small, or scores too little.
static bool write_box(const detector* self, const dlw_rectangle* core, dlw_text_box* out) {
  const dlw_text_box_options* options = &self->options;
  if (short_side(core) < options->min_size) return false;
  dlw_point corners[4];
  order_corners(core, corners);
  out->score = dlw_polygon_mean(&self->map, corners);
  const dlw_rectangle grown = grow(core, options->unclip_ratio);
  if (out->score < options->box_threshold || short_side(&grown) < options->min_size + 2)
    return false;
  order_corners(&grown, corners);
  for (int i = 0; i < 4; i++) {
    out->corners[i][0] = to_source(corners[i].x, self->map.width, self->source.width);
    out->corners[i][1] = to_source(corners[i].y, self->map.height, self->source.height);
  }
  return true;
}

/// The caller releases `out`, even on failure.
static dlw_status write_boxes(const detector* self, dlw_tensor* out, dlw_error* error) {
  const size_t count = self->contours.count;
  const int64_t examined = DLW_MIN((int64_t)count, self->options.limit);
  DLW_TRY(dlw_records_create(examined, sizeof(dlw_text_box), out, error));
  dlw_text_box* boxes = dlw_elements_of(out);
  out->shape[0] = 0;
  for (size_t i = 0; i < (size_t)examined; i++) {
    dlw_rectangle core;
    DLW_TRY(fit_contour(&self->contours, count - 1 - i, &core, error));
    if (write_box(self, &core, boxes + out->shape[0])) out->shape[0]++;
  }
  return DLW_OK;
}

dlw_status dlw_map_find_text_boxes(const dlw_tensor* probabilities, dlw_sides source,
                                   const dlw_text_box_options* options, dlw_tensor* out,
                                   dlw_error* error) {
  DLW_REQUIRE(probabilities);
  DLW_REQUIRE(out);
  detector self = {.source = source};
  dlw_tensor view, boxes = {0};
  DLW_TRY(dlw_mask_view(probabilities, "the probabilities", &view, error));
  DLW_TRY(dlw_sides_validate(source, "source.", error));
  DLW_TRY(resolve_options(options, &self.options, error));
  dlw_status status = read_map(&self, &view, error);
  if (status == DLW_OK) status = write_boxes(&self, &boxes, error);
  dlw_contours_release(&self.contours);
  free(self.text.words);
  free(self.map.spans);
  dlw_tensor_release(&self.sums);
  return dlw_hand_over(status, &boxes, out);
}
