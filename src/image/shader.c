#include "shader.h"

#include "encoding.h"

/// Shorter tiles end before the processor has begun to fetch their planes ahead.
enum { TILE_PIXELS = 32768 };
enum { LEVELS = 256 };

static bool is_channel_count(int64_t count) { return count == 1 || count == 3 || count == 4; }

static bool has_range(const dlw_display_options* options) {
  return options->auto_range || dlw_range_is_given(&options->range);
}

/// Whether the normalization counts.
static bool rescales(DLDataType dtype, const dlw_display_options* options) {
  return dlw_dtype_is_float(dtype) && !has_range(options) && options->palette == NULL;
}

static dlw_status check_channels(const dlw_tensor* tensor, const dlw_display_options* options,
                                 int64_t found, dlw_error* error) {
  if (tensor->ndim == 2) return DLW_OK;
  const bool has_color = options->has_color || options->color != DLW_COLOR_RGB;
  // Where nothing is rescaled, the colours of a model's input need not fit its mask.
  const bool is_map = found == 1 && !rescales(tensor->dtype, options);
  const int64_t wanted = (int64_t)dlw_color_channels(options->color);
  if (has_color ? is_map || found == wanted : is_channel_count(found)) return DLW_OK;
  const bool is_planar = dlw_axes_are_planar(options->layout);
  const int64_t if_swapped = tensor->shape[tensor->ndim - (is_planar ? 1 : 3)];
  const char* other = &(is_planar ? "NHWC" : "NCHW")[tensor->ndim == 4 ? 0 : 1];
  const bool other_fits = has_color ? if_swapped == wanted : is_channel_count(if_swapped);
  const char* needs[] = {"an image has 1, 3 or 4", "color 'L' has 1", "", "its color has 3",
                         "color 'RGBA' has 4"};
  return DLW_FAIL(error, DLW_INVALID,
                  "in the layout %s, shape %s has %" PRId64 " channels, but %s: %s%s",
                  dlw_axes_name(options->layout), dlw_list_format(tensor->shape, tensor->ndim).text,
                  found, needs[has_color ? wanted : 0],
                  other_fits ? "it would fit the layout " : "slice out the channels to show",
                  other_fits ? other : "");
}

/// The one image of a tensor, as [height, width, channels].
static dlw_status find_image(const dlw_tensor* tensor, const dlw_display_options* options,
                             dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_TRY(dlw_image_check_choice("layout", options->layout, DLW_AXES_HWC, error));
  DLW_TRY(dlw_image_check_choice("color", options->color, DLW_COLOR_RGBA, error));
  const int32_t ndim = tensor->ndim;
  if (ndim == 2) {
    *out = *tensor;
    (void)dlw_tensor_unsqueeze(out, 2, NULL);
  } else if (ndim == 3 ||
             (ndim == 4 && dlw_axes_have_batch(options->layout) && tensor->shape[0] == 1)) {
    *out = dlw_image_in_tensor(tensor, options->layout, 0);
  } else {
    return DLW_FAIL(error, DLW_INVALID, "shape %s is not one image in the layout %s",
                    dlw_list_format(tensor->shape, ndim).text, dlw_axes_name(options->layout));
  }
  return check_channels(tensor, options, out->shape[2], error);
}

dlw_status dlw_image_describe_tensor(const dlw_tensor* tensor, const dlw_display_options* options,
                                     dlw_image_info* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_tensor image;
  DLW_TRY(find_image(tensor, options != NULL ? options : &(dlw_display_options){0}, &image, error));
  *out = (dlw_image_info){image.shape[1], image.shape[0], (int32_t)image.shape[2]};
  return DLW_OK;
}

static dlw_status check_shading(const dlw_tensor* image, const dlw_display_options* options,
                                dlw_error* error) {
  DLW_TRY(dlw_range_check(&options->range, error));
  if (options->auto_range && dlw_range_is_given(&options->range))
    return DLW_FAIL(error, DLW_INVALID, "give range or auto_range, not both");
  if (options->palette != NULL && (options->colormap != NULL || has_range(options))) {
    return DLW_FAIL(error, DLW_INVALID, "give %s or palette, not both",
                    has_range(options) ? "range" : "colormap");
  }
  if (options->palette != NULL && (dlw_dtype_is_float(image->dtype) || image->shape[2] != 1))
    return DLW_FAIL(error, DLW_INVALID, "a palette needs integers or bools, in one channel");
  if (options->colormap != NULL && image->shape[2] != 1) {
    return DLW_FAIL(error, DLW_INVALID, "a colormap needs one channel, not %" PRId64,
                    image->shape[2]);
  }
  if (options->colormap != NULL && options->color_count == 0)
    return DLW_FAIL(error, DLW_INVALID, "the colormap has no colours");
  if (options->color_count <= INT32_MAX) return DLW_OK;
  return DLW_FAIL(error, DLW_OVERFLOW, "there are more than 2^31 - 1 colours");
}

static dlw_status take_buffers(dlw_shader* shader, dlw_scratch* scratch) {
  const int64_t* shape = shader->image.shape;
  const int64_t capacity = DLW_MIN(shape[0] * shape[1], TILE_PIXELS);
  const dlw_display_options* options = &shader->options;
  const int64_t value_bytes = shader->tile_dtype.bits / 8;
  shader->capacity = (size_t)capacity;
  shader->tiling = dlw_scratch_take(scratch, 1, sizeof *shader->tiling);
  for (int c = 0; c < DLW_MAX_CHANNELS; c++) {
    if (c < shape[2]) shader->rooms[c] = dlw_scratch_take(scratch, capacity, value_bytes);
    shader->levels[c] = dlw_scratch_take(scratch, capacity, 1);
  }
  shader->colors = dlw_scratch_take(
      scratch, options->palette != NULL ? (int64_t)options->color_count : LEVELS, sizeof(uint32_t));
  shader->pixels = dlw_scratch_take(scratch, capacity, sizeof(uint32_t));
  return scratch->status;
}

static bool has_doubles(const dlw_shader* shader) { return shader->tile_dtype.bits == 64; }

/// The least and the greatest finite value.
static void find_range(dlw_shader* shader, double range[2]) {
  const dlw_tiled whole = {
      .tensor = &shader->image, .dtype = shader->tile_dtype, .room = shader->rooms[0]};
  dlw_tiling* tiling = shader->tiling;
  range[0] = INFINITY;
  range[1] = -INFINITY;
  dlw_tiling_open(&whole, 1, shader->capacity, DLW_TILING_ANY, tiling);
  while (dlw_tiling_next(tiling)) {
    if (has_doubles(shader)) {
      dlw_widen_by_doubles(tiling->data[0], tiling->count, range);
    } else {
      dlw_widen_by_floats(tiling->data[0], tiling->count, range);
    }
  }
}

static dlw_status check_indices(dlw_shader* shader, dlw_error* error) {
  const int64_t count = (int64_t)shader->options.color_count;
  double range[2];
  find_range(shader, range);
  shader->tile_dtype = DLW_INT32;
  if (range[0] >= 0 && range[1] < (double)count) return DLW_OK;
  return DLW_FAIL(error, DLW_RANGE, "index %" PRId64 " is outside the palette of %" PRId64,
                  (int64_t)(range[0] < 0 ? range[0] : DLW_MIN(range[1], 0x1p62)), count);
}

static dlw_status find_maps(dlw_shader* shader, dlw_error* error) {
  dlw_display_options* options = &shader->options;
  const DLDataType dtype = shader->image.dtype;
  const size_t channels = (size_t)shader->image.shape[2];
  if (has_range(options)) {
    double range[] = {options->range.low, options->range.high};
    if (options->auto_range) find_range(shader, range);
    for (size_t c = 0; c < channels; c++) shader->maps[c] = dlw_range_map(range[0], range[1]);
    return DLW_OK;
  }
  if (rescales(dtype, options))
    DLW_TRY(dlw_normalization_complete(&options->normalization, channels, error));
  const dlw_image_normalization* normalization =
      dlw_normalization_for(&options->normalization, dtype);
  for (size_t c = 0; c < channels; c++) {
    if (normalization->scale[c] == 0)
      return DLW_FAIL(error, DLW_INVALID, "a scale of 0 has no inverse");
    shader->maps[c] =
        (dlw_level_map){normalization->std[c], normalization->mean[c], normalization->scale[c],
                        dtype.code == kDLBool ? UINT8_MAX : 1};
  }
  return DLW_OK;
}

static void set_color(dlw_shader* shader, size_t index, const uint8_t* rgba) {
  const uint8_t faded[] = {rgba[0], rgba[1], rgba[2], shader->alphas[rgba[3]]};
  memcpy(&shader->colors[index], faded, sizeof faded);
  shader->is_opaque &= faded[3] == UINT8_MAX;
}

static void tabulate(dlw_shader* shader, double opacity) {
  const dlw_display_options* options = &shader->options;
  for (int alpha = 0; alpha < LEVELS; alpha++)
    shader->alphas[alpha] = (uint8_t)nearbyint(alpha * opacity);
  shader->fades = opacity < 1;
  shader->is_opaque = shader->image.shape[2] < 4 && shader->alphas[UINT8_MAX] == UINT8_MAX;
  memset(shader->levels[3], shader->alphas[UINT8_MAX], shader->capacity);
  for (size_t i = 0; options->palette != NULL && i < options->color_count; i++)
    set_color(shader, i, options->palette + 4 * i);
  for (size_t level = 0; options->colormap != NULL && level < LEVELS; level++) {
    const size_t row = (size_t)((uint64_t)level * options->color_count / LEVELS);
    set_color(shader, level, options->colormap + 4 * row);
  }
}

dlw_status dlw_shader_open(const dlw_tensor* tensor, const dlw_display_options* options,
                           double opacity, dlw_scratch* scratch, dlw_shader* out) {
  dlw_error* error = scratch->error;
  *out = (dlw_shader){.options = options != NULL ? *options : (dlw_display_options){0}};
  DLW_TRY(find_image(tensor, &out->options, &out->image, error));
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  if (dlw_tensor_is_empty(tensor)) return DLW_FAIL(error, DLW_INVALID, "the image has no pixels");
  DLW_TRY(check_shading(&out->image, &out->options, error));
  out->tile_dtype = dlw_dtype_fits_float32(tensor->dtype) ? DLW_FLOAT32 : DLW_FLOAT64;
  DLW_TRY(take_buffers(out, scratch));
  DLW_TRY(out->options.palette != NULL ? check_indices(out, error) : find_maps(out, error));
  tabulate(out, opacity);
  return DLW_OK;
}

void dlw_shader_start(dlw_shader* shader, const dlw_span box[2]) {
  const int channels = (int)shader->image.shape[2];
  dlw_tensor planes[DLW_MAX_CHANNELS];
  dlw_tiled tiled[DLW_MAX_CHANNELS];
  for (int c = 0; c < channels; c++) {
    planes[c] = shader->image;
    dlw_tensor_narrow(&planes[c], 0, box[DLW_Y].first, dlw_span_size(box[DLW_Y]));
    dlw_tensor_narrow(&planes[c], 1, box[DLW_X].first, dlw_span_size(box[DLW_X]));
    dlw_tensor_narrow(&planes[c], 2, c, 1);
    tiled[c] =
        (dlw_tiled){.tensor = &planes[c], .dtype = shader->tile_dtype, .room = shader->rooms[c]};
  }
  dlw_tiling_open(tiled, channels, shader->capacity, DLW_TILING_FLAT, shader->tiling);
}

static void shade(dlw_shader* shader) {
  const size_t channels = (size_t)shader->image.shape[2];
  const size_t count = shader->tiling->count;
  const size_t red = channels > 1 && shader->options.color == DLW_COLOR_BGR ? 2 : 0;
  if (channels == 3 && !has_doubles(shader)) {
    const dlw_tiling* tiling = shader->tiling;
    const dlw_level_map maps[] = {shader->maps[red], shader->maps[1], shader->maps[2 - red]};
    const float* planes[] = {tiling->data[red], tiling->data[1], tiling->data[2 - red]};
    dlw_pixels_of_floats(maps, planes, shader->alphas[UINT8_MAX], (uint8_t*)shader->pixels, count);
    return;
  }
  uint8_t** levels = shader->levels;
  for (size_t c = 0; c < channels; c++) {
    if (has_doubles(shader)) {
      dlw_levels_of_doubles(&shader->maps[c], shader->tiling->data[c], levels[c], count);
    } else {
      dlw_levels_of_floats(&shader->maps[c], shader->tiling->data[c], levels[c], count);
    }
  }
  if (shader->options.colormap != NULL) {
    dlw_pixels_of_table(shader->colors, levels[0], shader->pixels, count);
    return;
  }
  for (size_t i = 0; channels == 4 && shader->fades && i < count; i++)
    levels[3][i] = shader->alphas[levels[3][i]];
  const uint8_t* colors[] = {levels[red], levels[1], levels[2 - red], levels[3]};
  if (channels == 1) colors[1] = colors[2] = levels[0];
  dlw_pixels_of_levels(colors, (uint8_t*)shader->pixels, count);
}

bool dlw_shader_next(dlw_shader* shader) {
  if (!dlw_tiling_next(shader->tiling)) return false;
  if (shader->options.palette == NULL) {
    shade(shader);
    return true;
  }
  const int32_t* indices = shader->tiling->data[0];
  const size_t count = shader->tiling->count;
  for (size_t i = 0; i < count; i++) shader->pixels[i] = shader->colors[indices[i]];
  return true;
}
