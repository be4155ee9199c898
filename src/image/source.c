#include "source.h"

#include <math.h>

#include "core/tensor.h"

static const struct format {
  dlw_pixel_form form;
  bool has_alpha;
  uint8_t plane_count, chroma_pitch;
} FORMATS[] = {
    [DLW_PIXELS_GREY] = {{1, {0, 0, 0}}, false, 1, 0},
    [DLW_PIXELS_GREY_ALPHA] = {{2, {0, 0, 0}}, true, 1, 0},
    [DLW_PIXELS_RGB] = {{3, {0, 1, 2}}, false, 1, 0},
    [DLW_PIXELS_RGBA] = {{4, {0, 1, 2}}, true, 1, 0},
    [DLW_PIXELS_RGBX] = {{4, {0, 1, 2}}, false, 1, 0},
    [DLW_PIXELS_BGRA] = {{4, {2, 1, 0}}, true, 1, 0},
    [DLW_PIXELS_BGRX] = {{4, {2, 1, 0}}, false, 1, 0},
    [DLW_PIXELS_I420] = {{4, {0, 1, 2}}, false, 3, 1},
    [DLW_PIXELS_NV12] = {{4, {0, 1, 2}}, false, 2, 2},
};

/// The shares of red and blue in luma.
static const double LUMA_SHARES[][2] = {
    [DLW_YUV_BT709] = {0.2126, 0.0722},
    [DLW_YUV_BT601] = {0.299, 0.114},
    [DLW_YUV_BT2020] = {0.2627, 0.0593},
};

static dlw_yuv_gains gains_of(dlw_yuv_matrix matrix, bool full_range) {
  const double red = LUMA_SHARES[matrix][0];
  const double blue = LUMA_SHARES[matrix][1];
  const double green = 1 - red - blue;
  const double chroma = (2 << DLW_CHROMA_GAIN_BITS) * (full_range ? 1 : 255.0 / 224);
  return (dlw_yuv_gains){
      .black = full_range ? 0 : 16,
      .luma = (int16_t)nearbyint((1 << DLW_LUMA_GAIN_BITS) * (full_range ? 1 : 255.0 / 219)),
      .red_v = (int16_t)nearbyint(chroma * (1 - red)),
      .green_u = (int16_t)nearbyint(chroma * (blue - 1) * blue / green),
      .green_v = (int16_t)nearbyint(chroma * (red - 1) * red / green),
      .blue_u = (int16_t)nearbyint(chroma * (1 - blue)),
  };
}

static dlw_image_source start_source(dlw_pixel_format format, dlw_bytes bytes) {
  return (dlw_image_source){.bytes = bytes,
                            .form = FORMATS[format].form,
                            .has_alpha = FORMATS[format].has_alpha,
                            .plane_count = FORMATS[format].plane_count};
}

static dlw_status check_plane(const dlw_image_plane* plane, int index, int64_t nbytes,
                              dlw_error* error) {
  const int64_t rows = plane->size[DLW_Y];
  const int64_t row_bytes = plane->size[DLW_X] * plane->pitch;
  const int64_t stride = plane->step[DLW_Y];
  if (stride < row_bytes) {
    return DLW_FAIL(error, DLW_INVALID,
                    "the stride of plane %d is %" PRId64 ", but its rows have %" PRId64 " bytes",
                    index, stride, row_bytes);
  }
  const int64_t room = nbytes - plane->offset - row_bytes;
  if (plane->offset >= 0 && room >= 0 && room / stride >= rows - 1) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID,
                  "plane %d, of %" PRId64 " rows at offset %" PRId64 " with stride %" PRId64
                  ", does not fit the data's length of %" PRId64,
                  index, rows, plane->offset, stride, nbytes);
}

static dlw_status find_planes(const dlw_pixel_layout* layout, dlw_image_source* source,
                              dlw_error* error) {
  const int64_t nbytes = source->bytes.nbytes;
  int64_t end = 0;
  for (int i = 0; i < source->plane_count; i++) {
    const int halved = i > 0;
    const int64_t luma_pitch = source->plane_count > 1 ? 1 : source->form.pitch;
    const int64_t pitch = halved ? FORMATS[layout->format].chroma_pitch : luma_pitch;
    const int64_t usual_stride =
        (halved ? (source->planes[0].step[DLW_Y] + 1) / 2 : layout->size[DLW_X]) * pitch;
    dlw_image_plane* plane = &source->planes[i];
    *plane = (dlw_image_plane){
        .size = {(layout->size[DLW_X] + halved) >> halved,
                 (layout->size[DLW_Y] + halved) >> halved},
        .offset = layout->offsets[i] == DLW_OPEN ? end : layout->offsets[i],
        .step = {pitch, layout->strides[i] == DLW_OPEN ? usual_stride : layout->strides[i]},
        .pitch = pitch,
        .channel_step = 1,
    };
    DLW_TRY(check_plane(plane, i, nbytes, error));
    end = plane->offset + plane->size[DLW_Y] * plane->step[DLW_Y];
  }
  if (layout->strides[0] != DLW_OPEN || end == nbytes) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID,
                  "the data's length is %" PRId64 ", but the image takes %" PRId64
                  " bytes: if its rows are padded, give their stride",
                  nbytes, end);
}

static void swap(int64_t pair[2]) {
  const int64_t first = pair[0];
  pair[0] = pair[1];
  pair[1] = first;
}

static void turn_upright(const dlw_pixel_layout* layout, dlw_image_source* source) {
  const uint32_t turns = layout->quarter_turns;
  const bool is_reversed[] = {(turns == 1 || turns == 2) != layout->flip, turns >= 2};
  source->is_turned = turns % 2 == 1;
  for (int i = 0; i < source->plane_count; i++) {
    dlw_image_plane* plane = &source->planes[i];
    if (source->is_turned) {
      swap(plane->size);
      swap(plane->step);
    }
    for (int axis = 0; axis < 2; axis++) {
      if (!is_reversed[axis]) continue;
      plane->offset += (plane->size[axis] - 1) * plane->step[axis];
      plane->step[axis] = -plane->step[axis];
      source->chroma_phase[axis] = source->planes[0].size[axis] & 1;
    }
  }
}

dlw_status dlw_image_source_of_bytes(const dlw_pixel_layout* layout, dlw_bytes bytes,
                                     dlw_image_source* out, dlw_error* error) {
  *out = start_source(layout->format, bytes);
  out->gains = gains_of(layout->matrix, layout->full_range);
  DLW_TRY(dlw_sides_check("the image", layout->size, DLW_MAX_SOURCE_SIDE, error));
  if (layout->offsets[0] != DLW_OPEN && layout->plane_count != (uint32_t)out->plane_count) {
    return DLW_FAIL(error, DLW_INVALID, "layout lists %d planes, but the format has %d",
                    (int)layout->plane_count, out->plane_count);
  }
  DLW_TRY(find_planes(layout, out, error));
  turn_upright(layout, out);
  return DLW_OK;
}

dlw_status dlw_image_source_of_tensor(const dlw_tensor* tensor, dlw_image_source* out,
                                      dlw_error* error) {
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  const int64_t* shape = tensor->shape;
  const int64_t* strides = tensor->strides;
  const dlw_bytes bytes = {.data = tensor->storage->data,
                           .nbytes = dlw_storage_nbytes(tensor->storage)};
  *out = start_source((dlw_pixel_format)(shape[2] - 1), bytes);
  out->planes[0] = (dlw_image_plane){
      .size = {shape[1], shape[0]},
      .offset = tensor->offset,
      .step = {shape[1] > 1 ? strides[1] : shape[2], strides[0]},
      .pitch = shape[2],
      .channel_step = shape[2] > 1 ? strides[2] : 1,
  };
  return DLW_OK;
}
