// Whole images, with seeded options and layouts. Each buffer has just its size, so that the
// sanitizers see a stray access.
#include "image/image.h"

#include <stdlib.h>

#include "check.h"
#include "image/display.h"

static const dlw_cut WHOLE = {.kind = DLW_CUT_NONE};
static const dlw_image_options PLAIN = {
    .resize = {.size = {DLW_OPEN, DLW_OPEN}, .longest = DLW_OPEN, .multiple = DLW_OPEN},
    .crop = {.size = {DLW_OPEN, DLW_OPEN}, .start = {DLW_OPEN, DLW_OPEN}},
    .pad = {.size = {DLW_OPEN, DLW_OPEN}, .multiple = DLW_OPEN, .start = DLW_OPEN},
    .normalization = {{1, 1, 1}, {0, 0, 0}, {1, 1, 1}},
};

static dlw_tensor run(const dlw_image_source* source, const dlw_cut* cut,
                      const dlw_image_options* options, const char* dtype_name) {
  dlw_image_axis axes[2];
  OK(dlw_image_plan(source->planes[0].size, cut, options, axes, NULL));
  dlw_tensor result = empty(
      SHAPE(axes[DLW_Y].padded, axes[DLW_X].padded, (int64_t)dlw_color_channels(options->color)),
      dtype_name);
  random_fill(bytes_of(&result), (size_t)dlw_tensor_nbytes(&result) - 1);
  OK(dlw_image_preprocess(source, cut, options, &result, NULL));
  return result;
}

static dlw_tensor run_on_tensor(const dlw_tensor* image, const dlw_cut* cut,
                                const dlw_image_options* options, const char* dtype_name) {
  dlw_image_source source;
  OK(dlw_image_source_of_tensor(image, &source, NULL));
  return run(&source, cut, options, dtype_name);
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
    dlw_image_options options = PLAIN;
    options.color = DLW_COLOR_GREY;
    options.resize.size[DLW_X] = 2 - is_column;
    options.resize.size[DLW_Y] = 1 + is_column;
    dlw_tensor linear = run_on_tensor(&spike, &WHOLE, &options, "uint8");
    options.filter = DLW_FILTER_BICUBIC;
    dlw_tensor cubic = run_on_tensor(&spike, &WHOLE, &options, "uint8");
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

static void random_size(int64_t size[2]) {
  const int long_axis = (int)random_below(16);
  for (int i = 0; i < 2; i++) size[i] = long_axis == i ? 1 + random_below(700) : random_side();
}

static dlw_image_options random_resizing(void) {
  dlw_image_options options = PLAIN;
  options.color = (dlw_color)random_below(3);
  do {
    options.filter = (dlw_filter)random_below(5);
    options.resampler = (dlw_resampler)random_below(3);
  } while (dlw_image_options_check(&options, NULL) != DLW_OK);
  if (!is_one_in(5)) random_size(options.resize.size);
  return options;
}

TEST(images_of_one_colour_keep_it_at_any_size) {
  for (int round = 0; round < 500; round++) {
    int64_t size[2];
    random_size(size);
    dlw_tensor image = empty(SHAPE(size[DLW_Y], size[DLW_X], 1 + round % 4), "uint8");
    OK(dlw_tensor_fill(&image, &(dlw_scalar){DLW_SCALAR_INT, {.integer = round % 256}}, NULL));
    if (is_one_in(4)) OK(dlw_tensor_flip(&image, 1, NULL));
    const dlw_image_options options = random_resizing();
    dlw_tensor result = run_on_tensor(&image, &WHOLE, &options, "uint8");
    // Pillow's and PyTorch's weights sum to 1 nearly enough. OpenCV cuts its products down.
    const int slack = options.resampler == DLW_RESAMPLER_OPENCV;
    for (int64_t i = 0; i < dlw_tensor_numel(&result); i++)
      CHECK(abs(bytes_of(&result)[i] - round % 256) <= slack);
    dlw_tensor_release(&result);
    dlw_tensor_release(&image);
  }
}

static dlw_image_options random_options(void) {
  dlw_image_options options = random_resizing();
  options.has_background = is_one_in(2);
  if (is_one_in(4)) options.resize.fit = DLW_FIT_CONTAIN;
  if (is_one_in(8)) options.resize.multiple = 1 + random_below(9);
  if (is_one_in(3)) options.pad.multiple = 1 + random_below(20);
  if (is_one_in(2)) {
    random_size(options.crop.size);
    options.crop.has_value = true;
    options.crop.rounding = (dlw_rounding)random_below(2);
    for (int i = 0; i < 2; i++)
      options.crop.start[i] = is_one_in(2) ? DLW_OPEN : (int64_t)random_number(-9, 20);
  }
  options.pad.is_normalized = is_one_in(2);
  for (int c = 0; c < DLW_MAX_CHANNELS; c++) {
    options.background[c] = random_below(256);
    options.crop.value[c] = random_below(256);
    options.pad.value[c] = random_below(256);
    options.normalization.mean[c] = random_number(0, 200);
    options.normalization.std[c] = random_number(1, 80);
  }
  return options;
}

static dlw_cut random_cut(void) {
  dlw_cut cut = {.kind = (dlw_cut_kind)random_below(3), .value = random_below(256)};
  random_size(cut.size);
  for (int i = 0; i < 6; i++) {
    const double of_region = i < 2 ? random_number(-9, 20) : random_number(2, 60);
    const double of_warp = i % 3 == 2 ? random_number(-9, 40) : random_number(-3, 3) * 0.7;
    cut.numbers[i] = cut.kind == DLW_CUT_REGION ? of_region : of_warp * (is_one_in(40) ? 1e6 : 1);
  }
  return cut;
}

/// Planes in any order, with gaps between them and between their rows. Returns the bytes in all.
static int64_t random_layout(dlw_pixel_layout* layout) {
  const dlw_pixel_format format = (dlw_pixel_format)random_below(DLW_PIXELS_NV12 + 1);
  *layout = (dlw_pixel_layout){
      .format = format,
      .plane_count = format < DLW_PIXELS_I420 ? 1 : 3 - (format == DLW_PIXELS_NV12),
      .matrix = (dlw_yuv_matrix)random_below(3),
      .quarter_turns = random_below(4),
      .flip = is_one_in(2),
  };
  random_size(layout->size);
  const int64_t pitches[] = {format < DLW_PIXELS_I420 ? DLW_MIN(format + 1, 4) : 1,
                             1 + (format == DLW_PIXELS_NV12)};
  const uint32_t first = random_below(3);
  int64_t end = 0;
  for (uint32_t step = 0; step < layout->plane_count; step++) {
    const uint32_t i = (first + step) % layout->plane_count;
    const int halved = i > 0;
    const int64_t run = ((layout->size[DLW_X] + halved) >> halved) * pitches[halved];
    layout->offsets[i] = end + random_below(4);
    layout->strides[i] = run + LIST(0, 1, 3, 200)[random_below(4)];
    end = layout->offsets[i] + run +
          (((layout->size[DLW_Y] + halved) >> halved) - 1) * layout->strides[i];
  }
  return end;
}

static uint8_t* stored;

static void read_stored(void* context, int64_t offset, void* out, size_t nbytes) {
  memcpy(out, (const uint8_t*)context + offset, nbytes);
}

/// The same result in two steps: first the upright image, as a tensor of the final colours.
static dlw_tensor run_in_steps(const dlw_image_source* source, const dlw_cut* cut,
                               const dlw_image_options* options, const char* dtype_name) {
  dlw_image_options first = PLAIN;
  first.has_background = options->has_background;
  memcpy(first.background, options->background, sizeof first.background);
  dlw_tensor upright = run(source, &WHOLE, &first, "uint8");
  const dlw_tensor result = run_on_tensor(&upright, cut, options, dtype_name);
  dlw_tensor_release(&upright);
  return result;
}

TEST(images_give_the_same_bytes_in_place_fetched_and_in_steps) {
  const char* const dtypes[] = {"uint8", "float32", "int32", "float16", "float64"};
  for (size_t round = 0; round < 1500; round++) {
    dlw_pixel_layout layout;
    const int64_t nbytes = random_layout(&layout);
    stored = malloc((size_t)nbytes);
    CHECK(stored != NULL);
    random_fill(stored, (size_t)nbytes);
    dlw_image_source in_place;
    dlw_image_source fetched;
    CHECK(dlw_image_source_of_bytes(&layout, (dlw_bytes){.data = stored, .nbytes = nbytes - 1},
                                    &in_place, NULL) == DLW_INVALID);
    OK(dlw_image_source_of_bytes(&layout, (dlw_bytes){.data = stored, .nbytes = nbytes}, &in_place,
                                 NULL));
    OK(dlw_image_source_of_bytes(&layout, (dlw_bytes){NULL, nbytes, read_stored, stored}, &fetched,
                                 NULL));
    const dlw_cut cut = random_cut();
    const dlw_image_options options = random_options();
    const char* name = dtypes[round % COUNT(dtypes)];
    dlw_tensor result = run(&in_place, &cut, &options, name);
    check_same(&result, run(&fetched, &cut, &options, name));
    check_same(&result, run_in_steps(&in_place, &cut, &options, name));
    dlw_tensor_release(&result);
    free(stored);
  }
}

TEST(images_of_any_width_come_back_as_pixels) {
  for (int64_t width = 1; width < 600; width += 1 + width / 3) {
    dlw_tensor image = empty(SHAPE(2, width, 3), "uint8");
    random_fill(bytes_of(&image), (size_t)dlw_tensor_nbytes(&image));
    bytes_of(&image)[0] = 0;
    bytes_of(&image)[6 * width - 1] = 255;
    const dlw_display display = {
        DLW_COLOR_RGB, (dlw_shading)(width % 3), PLAIN.normalization, {0, 255}};
    dlw_tensor pixels;
    OK(dlw_display_show(&image, &display, NULL, &pixels, NULL));
    for (int64_t i = 0; i < 8 * width; i++)
      CHECK(bytes_of(&pixels)[i] == (i % 4 == 3 ? 255 : bytes_of(&image)[i / 4 * 3 + i % 4]));
    dlw_tensor_release(&pixels);
    dlw_tensor_release(&image);
  }
}
