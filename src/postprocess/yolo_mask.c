// A YOLO mask is the prototypes times an object's coefficients, less the padding, resized to the
// photo. Only the part that the object's box needs is computed.
#include <math.h>

#include "checks.h"
#include "postprocess/kernels/mask_steps.h"
#include "records.h"
#include "support/scratch.h"
#include "yolo_layout.h"

/// `count` positions along one axis.
typedef struct span {
  int64_t first, count;
} span;

static int64_t round_up(int64_t count, int64_t multiple) {
  return (count + multiple - 1) / multiple * multiple;
}

/// NaN gives 0.
static int64_t nearest_edge(double position, int64_t side) {
  return position > 0 ? (int64_t)nearbyint(DLW_MIN(position, (double)side)) : 0;
}

static span pixels_between(double low, double high, int64_t side) {
  const int64_t first = nearest_edge(low, side);
  return (span){first, low < high ? nearest_edge(high, side) - first : 0};
}

/// The cells of a prototype's axis that show the photo, whose side `scale` turns into cells. The
/// padding is rounded as Ultralytics does it, but a very thin photo still gets one cell.
static span unpadded(int64_t cells, int64_t side, double scale) {
  const double padding = ((double)cells - (double)side * scale) / 2;
  const int64_t first = DLW_MIN((int64_t)nearbyint(padding - 0.1), cells - 1);
  return (span){first, DLW_MAX(cells - (int64_t)nearbyint(padding + 0.1) - first, 1)};
}

/// Writes the taps of `pixels`, and narrows `cells` to those that they reach, which they count
/// from.
static void write_taps(span pixels, int64_t side, span* cells, dlw_tap* out) {
  dlw_taps_write_pairs(cells->count, side, pixels.first, pixels.count, out);
  const uint32_t first = out[0].index;
  cells->first += first;
  for (int64_t i = 0; i < 2 * pixels.count; i++) {
    out[i].index -= first;
    cells->count = (int64_t)out[i].index + 1;
  }
}

/// The prototypes' `cells` along x and y, where they lie if the kernel can read them there.
static dlw_status read_planes(const dlw_tensor* prototypes, const span cells[2],
                              dlw_scratch* scratch, dlw_planes* out) {
  dlw_tensor view = *prototypes;
  for (int i = 0; i < 2; i++) {
    view.offset += cells[i].first * view.strides[3 - i];
    view.shape[3 - i] = cells[i].count;
  }
  dlw_storage storage;
  if (!dlw_dtype_equal(view.dtype, DLW_FLOAT32) || view.strides[3] != 1 ||
      cells[0].count < DLW_MASK_BAND) {
    uint8_t* room = dlw_scratch_take(scratch, dlw_tensor_numel(&view), sizeof(float));
    DLW_TRY(scratch->status);
    const dlw_tensor copy = dlw_tensor_borrow_like(&view, DLW_FLOAT32, &storage, room);
    dlw_cast cast;
    (void)dlw_cast_plan(view.dtype, DLW_FLOAT32, false, &cast, NULL);
    dlw_copy_elements(&copy, &view, &cast);
    view = copy;
  }
  *out = (dlw_planes){.data = dlw_bit_pointer_byte(dlw_tensor_pointer(&view)),
                      .count = (size_t)view.shape[1],
                      .width = (size_t)view.shape[3],
                      .height = (size_t)view.shape[2],
                      .plane_stride = (ptrdiff_t)view.strides[1],
                      .row_stride = (ptrdiff_t)view.strides[2]};
  return DLW_OK;
}

/// `pixels` along x and y are not empty.
static dlw_status fill_mask(const dlw_tensor* prototypes, const double* coefficients,
                            dlw_sides source, const span pixels[2], dlw_scratch* scratch,
                            uint8_t* out) {
  const int64_t width = round_up(pixels[0].count, DLW_MASK_BLOCK);
  dlw_tap* across = dlw_scratch_take(scratch, 2 * width, sizeof *across);
  dlw_tap* down = dlw_scratch_take(scratch, 2 * pixels[1].count, sizeof *down);
  float* weights = dlw_scratch_take(scratch, prototypes->shape[1], sizeof *weights);
  DLW_TRY(scratch->status);
  for (int64_t i = 0; i < prototypes->shape[1]; i++) weights[i] = (float)coefficients[i];

  const dlw_sides map = {prototypes->shape[3], prototypes->shape[2]};
  const double scale =
      DLW_MIN((double)map.width / (double)source.width, (double)map.height / (double)source.height);
  span cells[] = {unpadded(map.width, source.width, scale),
                  unpadded(map.height, source.height, scale)};
  memset(across, 0, 2 * (size_t)width * sizeof *across);
  write_taps(pixels[0], source.width, &cells[0], across);
  write_taps(pixels[1], source.height, &cells[1], down);

  dlw_planes planes;
  DLW_TRY(read_planes(prototypes, cells, scratch, &planes));
  const int64_t height = round_up(cells[1].count, DLW_MASK_BAND);
  float* columns =
      dlw_scratch_take(scratch, DLW_MAX(cells[0].count, DLW_MASK_BAND) * height, sizeof(float));
  float* rows = dlw_scratch_take(scratch, height * width, sizeof(float));
  DLW_TRY(scratch->status);
  dlw_mask_sum_planes(&planes, weights, (size_t)height, columns);
  dlw_mask_resize_across(columns, (size_t)height, across, (size_t)width, rows);
  dlw_mask_resize_down(rows, (size_t)width, down, (size_t)pixels[0].count, (size_t)pixels[1].count,
                       out);
  return DLW_OK;
}

dlw_status dlw_yolo_make_mask(const dlw_tensor* prototypes, const double* coefficients,
                              int64_t count, const dlw_detection* detection, dlw_sides source,
                              dlw_tensor* values, int64_t* left, int64_t* top, dlw_error* error) {
  DLW_REQUIRE(prototypes);
  DLW_REQUIRE(coefficients);
  DLW_REQUIRE(detection);
  DLW_REQUIRE(values);
  DLW_REQUIRE(left);
  DLW_REQUIRE(top);
  DLW_TRY(dlw_yolo_check_prototypes(prototypes, error));
  DLW_TRY(dlw_sides_validate(source, "source.", error));
  if (count != prototypes->shape[1]) {
    return DLW_FAIL(error, DLW_INVALID,
                    "%" PRId64 " coefficients do not fit %" PRId64 " prototypes", count,
                    prototypes->shape[1]);
  }
  const span pixels[] = {pixels_between(detection->low[0], detection->high[0], source.width),
                         pixels_between(detection->low[1], detection->high[1], source.height)};
  dlw_tensor mask;
  DLW_TRY(dlw_tensor_empty((int64_t[]){pixels[1].count, pixels[0].count}, NULL, 2,
                           DLW_DTYPE(kDLUInt, 8), &mask, error));
  dlw_scratch scratch = {.error = error};
  const dlw_status status =
      dlw_tensor_is_empty(&mask)
          ? DLW_OK
          : fill_mask(prototypes, coefficients, source, pixels, &scratch, dlw_elements_of(&mask));
  dlw_scratch_release(&scratch);
  if (status == DLW_OK) {
    *left = pixels[0].first;
    *top = pixels[1].first;
  }
  return dlw_hand_over(status, &mask, values);
}
