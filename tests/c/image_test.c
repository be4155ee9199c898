// Whole images, with seeded options and layouts. Each buffer has just its size, so that the
// sanitizers see a stray access.
#include "dlw/image.h"

#include <math.h>
#include <stdlib.h>

#include "check.h"

/// As [height, width, channels], over noise, so that a pixel that is left out shows.
static dlw_tensor run(const dlw_image* image, dlw_image_options options, const char* dtype_name) {
  dlw_tensor result;
  options.layout = DLW_AXES_HWC;
  options.dtype = dtype(dtype_name);
  if (options.dtype.code != kDLFloat) options.normalization = (dlw_image_normalization){0};
  OK(dlw_image_preprocess(image, &options, &result, NULL));
  random_fill(bytes_of(&result), (size_t)dlw_tensor_nbytes(&result));
  OK(dlw_image_preprocess_into(image, &options, &result, NULL));
  return result;
}

static dlw_tensor run_on_tensor(const dlw_tensor* tensor, dlw_image_options options,
                                const char* dtype_name) {
  return run(&(dlw_image){.tensor = tensor}, options, dtype_name);
}

/// Releases `b`.
static void check_same(const dlw_tensor* a, dlw_tensor b) {
  CHECK(dlw_tensor_nbytes(a) == dlw_tensor_nbytes(&b));
  CHECK(memcmp(bytes_of(a), bytes_of(&b), (size_t)dlw_tensor_nbytes(a)) == 0);
  dlw_tensor_release(&b);
}

TEST(image_rows_and_columns_resize_as_in_pillow) {
  for (int is_column = 0; is_column < 2; is_column++) {
    dlw_tensor spike = empty(SHAPE(1, 8, 1), "uint8");
    OK(dlw_tensor_write(&spike, 0, LIST(0, 0, 0, 255, 0, 0, 0, 0), dtype("int64"), 8, NULL));
    if (is_column) OK(dlw_tensor_transpose(&spike, 0, 1, NULL));
    dlw_image_options options = {.color = DLW_COLOR_GREY,
                                 .resize = {.width = 2 - is_column, .height = 1 + is_column}};
    dlw_tensor linear = run_on_tensor(&spike, options, "uint8");
    options.filter = DLW_FILTER_BICUBIC;
    dlw_tensor cubic = run_on_tensor(&spike, options, "uint8");
    CHECK(memcmp(bytes_of(&linear), (uint8_t[]){46, 27}, 2) == 0);
    CHECK(memcmp(bytes_of(&cubic), (uint8_t[]){50, 27}, 2) == 0);
    dlw_tensor_release(&cubic);
    dlw_tensor_release(&linear);
    dlw_tensor_release(&spike);
  }
}

static bool is_one_in(uint32_t odds) { return random_below(odds) == 0; }

static int64_t random_side(void) { return 1 + random_below(is_one_in(2) ? 6 : 45); }

/// From `low` up to, not including, `high`, in quarters.
static double random_number(int64_t low, int64_t high) {
  return (double)low + random_below(4 * (uint32_t)(high - low)) / 4.0;
}

static void random_size(int64_t* width, int64_t* height) {
  const uint32_t long_axis = random_below(16);
  *width = long_axis == 0 ? 1 + random_below(700) : random_side();
  *height = long_axis == 1 ? 1 + random_below(700) : random_side();
}

static dlw_image_options random_resizing(void) {
  dlw_image_options options = {.color = (dlw_image_color)random_below(4)};
  dlw_image_placement placement;
  do {
    options.filter = (dlw_image_filter)random_below(5);
    options.resampler = (dlw_image_resampler)random_below(3);
  } while (dlw_image_get_placement(&(dlw_image){.width = 1, .height = 1}, &options, &placement,
                                   NULL) != DLW_OK);
  if (!is_one_in(5)) random_size(&options.resize.width, &options.resize.height);
  return options;
}

TEST(images_of_one_colour_keep_it_at_any_size) {
  for (int round = 0; round < 500; round++) {
    int64_t size[2];
    random_size(&size[0], &size[1]);
    dlw_tensor image = empty(SHAPE(size[1], size[0], 1 + round % 4), "uint8");
    OK(dlw_tensor_fill(&image, &(dlw_scalar){DLW_SCALAR_INT, {.integer = round % 256}}, NULL));
    if (is_one_in(4)) OK(dlw_tensor_flip(&image, 1, NULL));
    const dlw_image_options options = random_resizing();
    dlw_tensor result = run_on_tensor(&image, options, "uint8");
    // Pillow's and PyTorch's weights sum to 1 nearly enough. OpenCV cuts its products down.
    const int slack = options.resampler == DLW_RESAMPLER_OPENCV;
    for (int64_t i = 0; i < dlw_tensor_numel(&result); i++) {
      const bool is_added = result.shape[2] == 4 && i % 4 == 3 && image.shape[2] % 2 == 1;
      CHECK(abs(bytes_of(&result)[i] - (is_added ? 255 : round % 256)) <= slack);
    }
    dlw_tensor_release(&result);
    dlw_tensor_release(&image);
  }
}

static dlw_image_options random_options(void) {
  dlw_image_options options = random_resizing();
  const bool has_background = is_one_in(2);
  const bool crops = is_one_in(2);
  if (options.resize.width > 0 && is_one_in(4)) options.resize.fit = DLW_FIT_CONTAIN;
  if (is_one_in(8)) options.resize.multiple_of = 1 + random_below(9);
  if (is_one_in(3)) options.pad.multiple_of = 1 + random_below(20);
  if (crops) {
    random_size(&options.crop.width, &options.crop.height);
    options.crop.has_value = true;
    options.crop.rounding = (dlw_crop_rounding)random_below(2);
    options.crop.left = is_one_in(2) ? 0 : (int64_t)random_number(-9, 20);
    options.crop.top = is_one_in(2) ? 0 : (int64_t)random_number(-9, 20);
  }
  options.pad.normalized = is_one_in(2);
  options.pad.border = (dlw_image_border)random_below(3);
  for (int c = 0; c < DLW_MAX_CHANNELS; c++) {
    if (has_background) options.background[c % 3] = random_below(256);
    if (crops) options.crop.value[c] = random_below(256);
    if (options.pad.border == DLW_BORDER_CONSTANT) options.pad.value[c] = random_below(256);
    options.normalization.mean[c] = random_number(0, 200);
    options.normalization.std[c] = random_number(1, 80);
  }
  return options;
}

static dlw_image_region random_region(void) {
  dlw_image_region region = {.border = (dlw_image_border)random_below(3)};
  region.left = random_number(-9, 20) * (is_one_in(20) ? 1e8 : 1);
  region.top = random_number(-9, 20);
  region.width = random_number(2, 60);
  region.height = random_number(2, 60);
  return region;
}

/// Now and then vast or tiny.
static double random_scale(void) { return is_one_in(30) ? pow(10, random_number(-9, 9)) : 1; }

static dlw_image_warp random_warp(void) {
  const dlw_image_filter filters[] = {DLW_FILTER_BILINEAR, DLW_FILTER_NEAREST, DLW_FILTER_BICUBIC};
  dlw_image_warp warp = {.kind = (dlw_warp_kind)random_below(3)};
  warp.filter = filters[random_below(3)];
  warp.border = (dlw_image_border)random_below(3);
  if (warp.border == DLW_BORDER_CONSTANT) warp.value = random_below(256);
  random_size(&warp.width, &warp.height);
  for (int i = 0; i < 9; i++) {
    warp.matrix[i] = i % 3 == 2 ? random_number(-9, 40) : random_number(-3, 3) * 0.7;
    warp.matrix[i] *= random_scale() * (i >= 6 ? 0.05 : 1);
    warp.corners[i % 8] = random_number(-20, 60);
    warp.corners[i % 8] *= random_scale();
  }
  return warp;
}

/// Planes in any order, with gaps between them and between their rows. It has no bytes yet.
static dlw_image random_image(void) {
  const dlw_pixel_format format = (dlw_pixel_format)(1 + random_below(DLW_PIXELS_NV12));
  dlw_image image = {.format = format, .plane_count = format == DLW_PIXELS_NV12 ? 2 : 3};
  if (format < DLW_PIXELS_I420) image.plane_count = 1;
  image.matrix = (dlw_yuv_matrix)random_below(3);
  image.rotation = INT64_C(90) * random_below(8) - 360;
  image.flip = is_one_in(2);
  random_size(&image.width, &image.height);
  const int64_t pitch = format < DLW_PIXELS_RGBA ? format : DLW_PIXELS_RGBA;
  const int64_t pitches[] = {format < DLW_PIXELS_I420 ? pitch : 1, 1 + (format == DLW_PIXELS_NV12)};
  const int32_t first = (int32_t)random_below(3);
  for (int32_t step = 0; step < image.plane_count; step++) {
    dlw_plane_layout* plane = &image.planes[(first + step) % image.plane_count];
    const int halved = plane != image.planes;
    const int64_t run = ((image.width + halved) >> halved) * pitches[halved];
    plane->offset = image.bytes.nbytes + random_below(4);
    plane->stride = run + LIST(0, 1, 3, 200)[random_below(4)];
    image.bytes.nbytes =
        plane->offset + run + (((image.height + halved) >> halved) - 1) * plane->stride;
  }
  return image;
}

static void read_stored(void* context, int64_t offset, void* out, size_t nbytes) {
  memcpy(out, (const uint8_t*)context + offset, nbytes);
}

/// The same result in three steps: the upright image, then its region or warp, and then the rest.
static dlw_tensor run_in_steps(const dlw_image* image, dlw_image_options options,
                               const char* dtype_name) {
  dlw_image_options first = {.color =
                                 options.color == DLW_COLOR_BGR ? DLW_COLOR_RGB : options.color};
  memcpy(first.background, options.background, sizeof first.background);
  dlw_tensor upright = run(image, first, "uint8");
  const dlw_image_options second = {
      .color = first.color, .region = options.region, .warp = options.warp};
  dlw_tensor cut = run_on_tensor(&upright, second, "uint8");
  options.region = NULL;
  options.warp = NULL;
  memset(options.background, 0, sizeof options.background);
  const dlw_tensor result = run_on_tensor(&cut, options, dtype_name);
  dlw_tensor_release(&cut);
  dlw_tensor_release(&upright);
  return result;
}

/// A few seeded matrices and corners are degenerate, or too wild.
static bool is_usable(const dlw_image_warp* warp) {
  const dlw_image dot = {.bytes = {.data = "", .nbytes = 1}, .width = 1, .height = 1};
  dlw_tensor result = {0};
  const dlw_status status =
      dlw_image_preprocess(&dot, &(dlw_image_options){.warp = warp}, &result, NULL);
  dlw_tensor_release(&result);
  CHECK(status == DLW_OK || status == DLW_INVALID || status == DLW_OVERFLOW);
  return status == DLW_OK;
}

TEST(images_give_the_same_bytes_in_place_fetched_and_in_steps) {
  const char* const dtypes[] = {"uint8", "float32", "int32", "float16", "float64"};
  for (size_t round = 0; round < 1200; round++) {
    dlw_image in_place = random_image();
    uint8_t* stored = malloc((size_t)in_place.bytes.nbytes);
    CHECK(stored != NULL);
    random_fill(stored, (size_t)in_place.bytes.nbytes);
    dlw_image fetched = in_place;
    fetched.bytes.read = read_stored;
    in_place.bytes.data = fetched.bytes.context = stored;
    dlw_image cut_short = in_place;
    cut_short.bytes.nbytes--;
    CHECK(dlw_image_describe(&cut_short, &(dlw_image_info){0}, NULL) == DLW_INVALID);

    dlw_image_options options = random_options();
    const dlw_image_region region = random_region();
    dlw_image_warp warp = random_warp();
    warp.has_filter = true;
    if (round % 4 == 1) options.region = &region;
    if (round % 4 > 1 && is_usable(&warp)) options.warp = &warp;
    const char* name = dtypes[round % COUNT(dtypes)];
    dlw_tensor result = run(&in_place, options, name);
    check_same(&result, run(&fetched, options, name));
    check_same(&result, run_in_steps(&in_place, options, name));
    dlw_tensor_release(&result);
    free(stored);
  }
}
