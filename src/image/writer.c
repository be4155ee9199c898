#include "writer.h"

#include <math.h>

#include "core/copy.h"
#include "kernels/cast.h"

/// (x - centre) * slope + rest, in float32. The centre is the level whose result is nearest to 0,
/// so nothing large cancels.
typedef struct line {
  float centre, slope, rest;
} line;

/// Replaces `values` by what the line gives, if all of that is close enough to them.
static bool fit_line(double* values, double zero_at, double slope, line* out) {
  const double tolerance = 5e-7;
  const int centre = zero_at > 0 ? (int)DLW_MIN(zero_at + 0.5, UINT8_MAX) : 0;
  *out = (line){(float)centre, (float)slope, (float)values[centre]};
  double fitted[DLW_LEVELS];
  for (int x = 0; x < DLW_LEVELS; x++) {
    fitted[x] = ((float)x - out->centre) * out->slope + out->rest;
    if (!(fabs(fitted[x] - values[x]) <= tolerance * DLW_MAX(fabs(values[x]), 1))) return false;
  }
  memcpy(values, fitted, sizeof fitted);
  return true;
}

static size_t element_bytes(DLDataType dtype) { return (dtype.bits + 7U) / 8; }

/// A packed element takes a byte.
static void encode(DLDataType dtype, const double* values, uint8_t* out, int64_t count) {
  dlw_cast cast;
  (void)dlw_cast_plan(DLW_DTYPE(kDLFloat, 64), dtype, false, &cast, NULL);
  dlw_cast_vectorize(&cast, count);
  cast.to_bits = DLW_MAX(cast.to_bits, 8);
  dlw_cast_run(&cast, (dlw_bit_pointer){(uint8_t*)values, 0}, (dlw_bit_pointer){out, 0}, count);
}

/// Returns whether every channel has a line.
static bool tabulate(dlw_normalizer* normalizer, const dlw_image_normalization* normalization,
                     DLDataType dtype, line* lines) {
  bool has_lines = dlw_dtype_equal(dtype, DLW_DTYPE(kDLFloat, 32));
  for (size_t c = 0; c < normalizer->channels; c++) {
    const double scale = normalization->scale[c];
    const double mean = normalization->mean[c];
    const double std = normalization->std[c];
    double values[DLW_LEVELS];
    for (int x = 0; x < DLW_LEVELS; x++) values[x] = (x * scale - mean) / std;
    has_lines = has_lines && fit_line(values, mean / scale, scale / std, &lines[c]);
    encode(dtype, values, normalizer->tables[c], DLW_LEVELS);
  }
  return has_lines;
}

/// Planar output has a channel in each vector. Interleaved output runs through the vectors in turn.
static void arrange_lanes(dlw_normalizer* normalizer, dlw_lane_kind kind, const line* lines) {
  const size_t channels = normalizer->channels;
  const int bits = normalizer->bits;
  const bool is_planar = channels > 1 && normalizer->column_bits == bits;
  const bool is_interleaved = (channels == 1 || normalizer->channel_bits == bits) &&
                              normalizer->column_bits == bits * (int64_t)channels;
  dlw_lanes* lanes = &normalizer->lanes;
  normalizer->is_verbatim = channels == 4 && kind == DLW_LANES_UINT8 && is_interleaved;
  if (channels == 4) kind = DLW_LANES_NONE;
  const bool is_rgbx = normalizer->form.pitch == 4 && normalizer->form.order[2] == 2;
  lanes->kind = is_planar || is_interleaved ? kind : DLW_LANES_NONE;
  if (kind == DLW_LANES_FLOAT32 && is_planar && is_rgbx) lanes->kind = DLW_LANES_RGBX_PLANES;
  lanes->apart = (ptrdiff_t)(is_planar ? normalizer->channel_bits / 8 : DLW_LANES * bits / 8);
  memset(lanes->picks, 0x80, sizeof lanes->picks);  // an index past 15 picks 0
  for (size_t i = 0; i < (size_t)DLW_VECTORS * DLW_LANES; i++) {
    const size_t vector = i / DLW_LANES;
    const size_t lane = i % DLW_LANES;
    const size_t element = is_planar ? lane * DLW_RGB_CHANNELS + vector : i;
    const size_t pixel = channels == 1 ? element : element / DLW_RGB_CHANNELS;
    const size_t c = channels == 1 ? 0 : element % DLW_RGB_CHANNELS;
    lanes->picks[kind == DLW_LANES_UINT8 ? i : DLW_LANES * lane + vector] =
        (uint8_t)(pixel * normalizer->form.pitch + normalizer->form.order[c]);
    lanes->centre[vector][lane] = lines[c].centre;
    lanes->slope[vector][lane] = lines[c].slope;
    lanes->rest[vector][lane] = lines[c].rest;
  }
}

static int64_t stride_bits(const dlw_tensor* tensor, int axis) {
  return (tensor->shape[axis] > 1 ? tensor->strides[axis] : 0) * tensor->dtype.bits;
}

void dlw_writer_start(dlw_writer* writer, const dlw_tensor* target,
                      const dlw_image_options* options, dlw_pixel_form form) {
  const DLDataType dtype = target->dtype;
  dlw_normalizer* normalizer = &writer->normalizer;
  writer->target = target;
  normalizer->channels = dlw_color_channels(options->color);
  normalizer->form = form;
  if (options->color == DLW_COLOR_BGR) {
    normalizer->form.order[0] = form.order[2];
    normalizer->form.order[2] = form.order[0];
  }
  normalizer->bits = dtype.bits;
  normalizer->column_bits = stride_bits(target, 1);
  normalizer->channel_bits = stride_bits(target, 2);

  line lines[DLW_MAX_CHANNELS] = {0};
  const bool has_lines =
      tabulate(normalizer, dlw_normalization_for(&options->normalization, dtype), dtype, lines);
  const dlw_lane_kind of_float = has_lines ? DLW_LANES_FLOAT32 : DLW_LANES_NONE;
  const dlw_lane_kind of_integer = dtype.bits == 8 ? DLW_LANES_UINT8 : DLW_LANES_INT32;
  arrange_lanes(normalizer, dlw_dtype_is_float(dtype) ? of_float : of_integer, lines);
}

void dlw_writer_put_row(const dlw_writer* writer, const uint8_t* row, dlw_span columns, int64_t y) {
  const int64_t bits =
      y * stride_bits(writer->target, 0) + columns.first * writer->normalizer.column_bits;
  dlw_normalize_row(&writer->normalizer, row,
                    dlw_bit_pointer_add(dlw_tensor_pointer(writer->target), bits),
                    (size_t)dlw_span_size(columns));
}

static void fill_box(const dlw_tensor* target, dlw_span columns, dlw_span rows, uint8_t* pixel) {
  if (dlw_span_size(columns) == 0 || dlw_span_size(rows) == 0) return;
  dlw_tensor box = *target;
  dlw_tensor_narrow(&box, 0, rows.first, dlw_span_size(rows));
  dlw_tensor_narrow(&box, 1, columns.first, dlw_span_size(columns));
  dlw_storage storage;
  const DLDataType bits = DLW_DTYPE(kDLUInt, (uint8_t)(8 * element_bytes(box.dtype)));
  dlw_tensor repeated = dlw_tensor_borrow_like(&box, bits, &storage, pixel);
  repeated.strides[0] = repeated.strides[1] = 0;
  dlw_copy_elements(&box, &repeated, NULL);
}

void dlw_writer_fill_margin(const dlw_writer* writer, const dlw_span outer[2],
                            const dlw_span inner[2], const double* values, bool are_elements) {
  const dlw_tensor* target = writer->target;
  const size_t size = element_bytes(target->dtype);
  uint8_t pixel[DLW_MAX_CHANNELS * sizeof(double)];
  if (are_elements) encode(target->dtype, values, pixel, (int64_t)writer->normalizer.channels);
  for (size_t c = 0; !are_elements && c < writer->normalizer.channels; c++)
    memcpy(pixel + c * size, writer->normalizer.tables[c] + (size_t)values[c] * size, size);
  const dlw_span x = outer[DLW_X];
  const dlw_span y = outer[DLW_Y];
  fill_box(target, x, (dlw_span){y.first, inner[DLW_Y].first}, pixel);
  fill_box(target, (dlw_span){x.first, inner[DLW_X].first}, inner[DLW_Y], pixel);
  fill_box(target, (dlw_span){inner[DLW_X].end, x.end}, inner[DLW_Y], pixel);
  fill_box(target, x, (dlw_span){inner[DLW_Y].end, y.end}, pixel);
}
