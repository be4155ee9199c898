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
    [DLW_PIXELS_RGBA] = {{4, {0, 1, 2, 3}}, true, 1, 0},
    [DLW_PIXELS_RGBX] = {{4, {0, 1, 2, 3}}, false, 1, 0},
    [DLW_PIXELS_BGRA] = {{4, {2, 1, 0, 3}}, true, 1, 0},
    [DLW_PIXELS_BGRX] = {{4, {2, 1, 0, 3}}, false, 1, 0},
    [DLW_PIXELS_I420] = {{4, {0, 1, 2, 3}}, false, 3, 1},
    [DLW_PIXELS_NV12] = {{4, {0, 1, 2, 3}}, false, 2, 2},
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
  const int64_t room =
      plane->offset < 0 || plane->offset > nbytes ? -1 : nbytes - plane->offset - row_bytes;
  if (room >= 0 && room / stride >= rows - 1 && stride <= DLW_MAX_STORAGE_BYTES) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID,
                  "plane %d, of %" PRId64 " rows at offset %" PRId64 " with stride %" PRId64
                  ", does not fit the data's length of %" PRId64,
                  index, rows, plane->offset, stride, nbytes);
}

static dlw_status check_plane_list(const dlw_image* image, int wanted, dlw_error* error) {
  if (image->plane_count == 0) return DLW_OK;
  if (image->plane_count != wanted) {
    return DLW_FAIL(error, DLW_INVALID, "layout lists %d planes, but the format has %d",
                    (int)image->plane_count, wanted);
  }
  if (image->stride == 0 || image->stride == image->planes[0].stride) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "the image states two strides, %" PRId64 " and %" PRId64,
                  image->planes[0].stride, image->stride);
}

static dlw_status find_planes(const dlw_image* image, dlw_image_source* source, dlw_error* error) {
  const int64_t nbytes = source->bytes.nbytes;
  const int64_t luma_pitch = source->plane_count > 1 ? 1 : source->form.pitch;
  DLW_TRY(check_plane_list(image, source->plane_count, error));
  int64_t end = 0;
  for (int i = 0; i < source->plane_count; i++) {
    const int halved = i > 0;
    const int64_t pitch = halved ? FORMATS[image->format].chroma_pitch : luma_pitch;
    dlw_plane_layout layout = {end, image->stride != 0 ? image->stride : image->width * pitch};
    if (halved) layout.stride = (source->planes[0].step[DLW_Y] + 1) / 2 * pitch;
    if (image->plane_count > 0) layout = image->planes[i];
    dlw_image_plane* plane = &source->planes[i];
    // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): no format has over DLW_MAX_PLANES
    *plane = (dlw_image_plane){
        .size = {(image->width + halved) >> halved, (image->height + halved) >> halved},
        .offset = layout.offset,
        .step = {pitch, layout.stride},
        .pitch = pitch,
        .channel_step = 1,
    };
    DLW_TRY(check_plane(plane, i, nbytes, error));
    end = plane->offset + plane->size[DLW_Y] * plane->step[DLW_Y];
  }
  if (image->stride != 0 || image->plane_count > 0 || end == nbytes) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID,
                  "the data's length is %" PRId64 ", but the image takes %" PRId64
                  " bytes: if its rows are padded, give their stride%s",
                  nbytes, end, nbytes == 2 * end ? ". If it is 16-bit, convert it to 8 bits" : "");
}

static dlw_status guess_format(const dlw_image* image, dlw_pixel_format* out, dlw_error* error) {
  const int64_t nbytes = image->bytes.nbytes;
  const int64_t pixels = image->width * image->height;
  const int64_t channels = nbytes % pixels == 0 ? nbytes / pixels : 0;
  const bool fits = channels == 1 || channels == 3 || channels == 4;
  if (fits && (image->stride == 0 || image->stride == image->width * channels)) {
    *out = (dlw_pixel_format)channels;
    return DLW_OK;
  }
  if (image->stride != 0) {
    return DLW_FAIL(error, DLW_INVALID,
                    "with a stride of %" PRId64 ", give the image's channels or format",
                    image->stride);
  }
  const bool may_be_wide = channels == 2 || channels == 6 || channels == 8;
  return DLW_FAIL(error, DLW_INVALID,
                  "the data's length is %" PRId64 ", but a %" PRId64 "x%" PRId64
                  " image takes %" PRIu64 " bytes as grey, %" PRIu64 " as RGB or %" PRIu64
                  " as RGBA%s%s",
                  nbytes, image->width, image->height, (uint64_t)pixels, 3 * (uint64_t)pixels,
                  4 * (uint64_t)pixels, may_be_wide ? ". Is it 16-bit? Convert it to 8 bits" : "",
                  channels == 2 ? ". For grey with alpha, give channels: 2" : "");
}

static uint32_t quarter_turns(const dlw_image* image) {
  return (uint32_t)(image->rotation / 90) % 4;
}

static void swap(int64_t pair[2]) {
  const int64_t first = pair[0];
  pair[0] = pair[1];
  pair[1] = first;
}

static void turn_upright(const dlw_image* image, dlw_image_source* source) {
  const uint32_t turns = quarter_turns(image);
  const bool is_reversed[] = {(turns == 1 || turns == 2) != image->flip, turns >= 2};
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

static dlw_status open_bytes(dlw_image image, dlw_image_source* out, dlw_error* error) {
  const dlw_bytes bytes = image.bytes;
  if (bytes.data == NULL && bytes.read == NULL)
    return DLW_FAIL(error, DLW_INVALID, "the image has neither a tensor nor bytes");
  if (bytes.nbytes < 0 || bytes.nbytes > DLW_MAX_STORAGE_BYTES)
    return DLW_FAIL(error, DLW_INVALID, "an image cannot have %" PRId64 " bytes", bytes.nbytes);
  DLW_TRY(dlw_image_check_choice("format", image.format, DLW_PIXELS_NV12, error));
  DLW_TRY(dlw_image_check_choice("matrix", image.matrix, DLW_YUV_BT2020, error));
  if (image.format == DLW_PIXELS_AUTO) DLW_TRY(guess_format(&image, &image.format, error));
  *out = start_source(image.format, bytes);
  out->gains = gains_of(image.matrix, image.full_range);
  return find_planes(&image, out, error);
}

static dlw_status open_tensor(const dlw_tensor* tensor, dlw_image_source* out, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  const int64_t* shape = tensor->shape;
  const int64_t* strides = tensor->strides;
  const dlw_bytes bytes = {.data = tensor->storage->data,
                           .nbytes = dlw_storage_nbytes(tensor->storage)};
  *out = start_source((dlw_pixel_format)shape[2], bytes);
  out->planes[0] = (dlw_image_plane){
      .size = {shape[1], shape[0]},
      .offset = tensor->offset,
      .step = {shape[1] > 1 ? strides[1] : shape[2], strides[0]},
      .pitch = shape[2],
      .channel_step = shape[2] > 1 ? strides[2] : 1,
  };
  return DLW_OK;
}

static dlw_status check_tensor(const dlw_image* image, dlw_error* error) {
  const dlw_tensor* tensor = image->tensor;
  if (!dlw_dtype_equal(tensor->dtype, DLW_DTYPE(kDLUInt, 8)) || tensor->ndim != 3 ||
      tensor->shape[2] < 1 || tensor->shape[2] > DLW_MAX_CHANNELS) {
    return DLW_FAIL(error, DLW_INVALID, "an image must be uint8[height, width, 1 to 4], not %s%s",
                    dlw_dtype_name(tensor->dtype).text,
                    dlw_list_format(tensor->shape, tensor->ndim).text);
  }
  if (image->format == DLW_PIXELS_AUTO && image->rotation == 0 && !image->flip) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "a tensor takes no format, rotation or flip: use a view");
}

dlw_status dlw_image_upright_size(const dlw_image* image, int64_t out[2], dlw_error* error) {
  const dlw_tensor* tensor = image->tensor;
  if (tensor != NULL) DLW_TRY(check_tensor(image, error));
  if (image->rotation % 90 != 0) {
    return DLW_FAIL(error, DLW_INVALID, "rotation must be a multiple of 90, not %" PRId64,
                    image->rotation);
  }
  out[DLW_X] = tensor != NULL ? tensor->shape[1] : image->width;
  out[DLW_Y] = tensor != NULL ? tensor->shape[0] : image->height;
  DLW_TRY(dlw_image_check_sides("the image", out, DLW_MAX_SOURCE_SIDE, error));
  if (quarter_turns(image) % 2 == 1) swap(out);
  return DLW_OK;
}

dlw_status dlw_image_open(const dlw_image* image, dlw_image_source* out, dlw_error* error) {
  int64_t size[2];
  DLW_TRY(dlw_image_upright_size(image, size, error));
  if (image->tensor != NULL) return open_tensor(image->tensor, out, error);
  DLW_TRY(open_bytes(*image, out, error));
  turn_upright(image, out);
  return DLW_OK;
}

bool dlw_image_overlaps(const dlw_image* image, const dlw_tensor* tensor) {
  if (image->tensor != NULL) return dlw_tensor_intersects(image->tensor, tensor);
  dlw_storage storage = {.data = (uint8_t*)image->bytes.data};
  const dlw_tensor bytes = {.storage = &storage,
                            .dtype = DLW_DTYPE(kDLUInt, 8),
                            .ndim = 1,
                            .shape = {image->bytes.nbytes},
                            .strides = {1}};
  return storage.data != NULL && dlw_tensor_intersects(&bytes, tensor);
}

dlw_status dlw_image_describe(const dlw_image* image, dlw_image_info* out, dlw_error* error) {
  DLW_REQUIRE(image);
  DLW_REQUIRE(out);
  dlw_image_source source;
  DLW_TRY(dlw_image_open(image, &source, error));
  const int32_t colors = source.form.pitch < DLW_RGB_CHANNELS ? 1 : DLW_RGB_CHANNELS;
  const int64_t* size = source.planes[0].size;
  *out = (dlw_image_info){size[DLW_X], size[DLW_Y], colors + (source.has_alpha ? 1 : 0)};
  return DLW_OK;
}
