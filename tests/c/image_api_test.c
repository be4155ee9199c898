// The public functions of dlw/image.h: their defaults, their refusals, and drawing.
#include <math.h>

#include "check.h"
#include "dlw/image.h"

static const uint8_t LEVELS[] = {0, 51, 102, 153, 204, 255};
static const dlw_image PAIR = {.bytes = {.data = LEVELS, .nbytes = 6}, .width = 2, .height = 1};

TEST(image_options_of_null_give_a_batch_of_one_from_0_to_1) {
  dlw_tensor input;
  OK(dlw_image_preprocess(&PAIR, NULL, &input, NULL));
  CHECK(input.ndim == 4 && dlw_dtype_equal(input.dtype, dtype("float32")));
  CHECK_LIST(input.shape, 1, 3, 1, 2);
  const double expected[] = {0, 0.6, 0.2, 0.8, 0.4, 1};
  for (size_t i = 0; i < 6; i++) CHECK(fabs(((float*)bytes_of(&input))[i] - expected[i]) < 1e-6);
  dlw_tensor pixels;
  OK(dlw_image_to_pixels(&input, NULL, &pixels, NULL));
  CHECK(memcmp(bytes_of(&pixels), (uint8_t[]){0, 51, 102, 255, 153, 204, 255, 255}, 8) == 0);
  dlw_tensor_release(&pixels);
  dlw_tensor_release(&input);

  dlw_image_placement placement;
  const dlw_image_options letterbox = {.resize = {.longest = 640},
                                       .pad = {.width = 640, .height = 640}};
  OK(dlw_image_get_placement(&(dlw_image){.width = 1280, .height = 720}, &letterbox, &placement,
                             NULL));
  CHECK(placement.height == 640 && placement.scale_x == 0.5 && placement.offset_y == 140);
}

TEST(image_batches_pad_to_their_largest) {
  const dlw_image_region regions[] = {{.width = 1, .height = 1}, {.width = 2, .height = 1}};
  const dlw_image_batch batch = {
      .images = &PAIR, .image_count = 1, .regions = regions, .part_count = 2};
  dlw_image_options options = {.layout = DLW_AXES_NHWC};
  dlw_tensor target = empty(SHAPE(2, 1, 2, 3), "uint8");
  CHECK(dlw_image_preprocess_batch_into(&batch, &options, &target, NULL) == DLW_INVALID);
  options.pad = (dlw_image_pad){.to_largest = true, .value = {7, 8, 9}};
  OK(dlw_image_preprocess_batch_into(&batch, &options, &target, NULL));
  CHECK(memcmp(bytes_of(&target), (uint8_t[]){0, 51, 102, 7, 8, 9}, 6) == 0);
  CHECK(memcmp(bytes_of(&target) + 6, LEVELS, 6) == 0);
  dlw_tensor_release(&target);
}

static void check_refused(dlw_status expected, const dlw_image* image, dlw_image_options options) {
  dlw_tensor out = {.ndim = -7};
  dlw_error error = {{0}};
  CHECK(dlw_image_preprocess(image, &options, &out, &error) == expected);
  CHECK(out.ndim == -7 && error.message[0] != 0);
}

#define REFUSES_OPTIONS(status, ...) check_refused(status, &PAIR, (dlw_image_options){__VA_ARGS__})
#define REFUSES_WARP(status, ...) REFUSES_OPTIONS(status, .warp = &(dlw_image_warp){__VA_ARGS__})
#define REFUSES_IMAGE(status, field, value)                  \
  do {                                                       \
    dlw_image changed = PAIR;                                \
    changed.format = DLW_PIXELS_RGB;                         \
    changed.field = value;                                   \
    check_refused(status, &changed, (dlw_image_options){0}); \
  } while (0)

// NOLINTBEGIN(clang-analyzer-optin.core.EnumCastOutOfRange)
TEST(image_options_that_are_bad_give_a_status) {
  REFUSES_OPTIONS(DLW_INVALID, .color = (dlw_image_color)4);
  REFUSES_OPTIONS(DLW_INVALID, .filter = (dlw_image_filter)-1);
  REFUSES_OPTIONS(DLW_INVALID, .resampler = (dlw_image_resampler)3);
  REFUSES_OPTIONS(DLW_INVALID, .layout = (dlw_image_layout)4);
  REFUSES_OPTIONS(DLW_INVALID, .pad.border = (dlw_image_border)3);
  REFUSES_OPTIONS(DLW_INVALID, .background = {NAN});
  REFUSES_OPTIONS(DLW_RANGE, .background = {INFINITY});
  REFUSES_OPTIONS(DLW_INVALID, .resize.width = INT64_MIN);
  REFUSES_OPTIONS(DLW_OVERFLOW, .resize.longest = INT64_MAX);
  REFUSES_OPTIONS(DLW_INVALID, .resize.fit = DLW_FIT_CONTAIN);
  REFUSES_OPTIONS(DLW_INVALID, .resize = {.width = 2, .shortest = 2});
  REFUSES_OPTIONS(DLW_INVALID, .crop.width = 1);
  REFUSES_OPTIONS(DLW_OVERFLOW, .crop = {.width = INT64_MAX, .height = 1});
  REFUSES_OPTIONS(DLW_RANGE, .crop = {.width = 1, .height = 1, .left = INT64_MIN, .value = {1}});
  REFUSES_OPTIONS(DLW_OVERFLOW, .pad.width = INT64_MAX);
  REFUSES_OPTIONS(DLW_INVALID, .pad = {.width = 9, .border = DLW_BORDER_EDGE, .value = {1}});
  REFUSES_OPTIONS(DLW_INVALID, .pad = {.width = 9, .normalized = true, .value = {NAN}});
  REFUSES_OPTIONS(DLW_INVALID, .normalization.std = {1});
  REFUSES_OPTIONS(DLW_INVALID, .normalization.mean = {NAN});
  REFUSES_OPTIONS(DLW_INVALID, .normalization.mean = {1}, .dtype = dtype("uint8"));
  REFUSES_OPTIONS(DLW_UNSUPPORTED, .dtype = dtype("complex64"));
  REFUSES_OPTIONS(DLW_INVALID, .dtype = {200, 8, 1});
  REFUSES_OPTIONS(DLW_INVALID, .region = &(dlw_image_region){.left = NAN});
  REFUSES_OPTIONS(DLW_RANGE, .region = &(dlw_image_region){.width = 1});
  REFUSES_WARP(DLW_INVALID, .kind = (dlw_warp_kind)3, .width = 1, .height = 1);
  REFUSES_WARP(DLW_INVALID, .filter = DLW_FILTER_BOX, .width = 1, .height = 1);
  REFUSES_WARP(DLW_INVALID, .matrix = {INFINITY}, .width = 1, .height = 1);
  REFUSES_WARP(DLW_INVALID, .kind = DLW_WARP_PERSPECTIVE, .width = 1, .height = 1);
  REFUSES_WARP(DLW_INVALID, .kind = DLW_WARP_CORNERS);
  REFUSES_WARP(DLW_OVERFLOW, .kind = DLW_WARP_CORNERS, .corners = {1e300});
}

TEST(images_that_are_bad_give_a_status) {
  REFUSES_IMAGE(DLW_INVALID, bytes.data, NULL);
  REFUSES_IMAGE(DLW_INVALID, bytes.nbytes, INT64_MIN);
  REFUSES_IMAGE(DLW_INVALID, width, 0);
  REFUSES_IMAGE(DLW_OVERFLOW, height, INT64_MAX);
  REFUSES_IMAGE(DLW_INVALID, format, (dlw_pixel_format)10);
  REFUSES_IMAGE(DLW_INVALID, matrix, (dlw_yuv_matrix)3);
  REFUSES_IMAGE(DLW_INVALID, stride, INT64_MAX);
  REFUSES_IMAGE(DLW_INVALID, stride, INT64_MIN);
  REFUSES_IMAGE(DLW_INVALID, plane_count, 4);
  REFUSES_IMAGE(DLW_INVALID, rotation, INT64_MIN);
  const dlw_image vast = {.bytes = PAIR.bytes, .width = INT32_MAX, .height = INT32_MAX};
  check_refused(DLW_INVALID, &vast, (dlw_image_options){0});
  check_refused(DLW_INVALID, NULL, (dlw_image_options){0});
}
// NOLINTEND(clang-analyzer-optin.core.EnumCastOutOfRange)

TEST(image_functions_refuse_null_and_targets_that_do_not_fit) {
  dlw_tensor rgba = empty(SHAPE(1, 2, 4), "uint8");
  dlw_tensor mask = empty(SHAPE(1, 1), "uint8");
  dlw_tensor out;
  const dlw_canvas canvas = {.image = {.tensor = &rgba}};
  const dlw_canvas of_rgb = {.image = PAIR};
  const dlw_image_options in_place = {.color = DLW_COLOR_RGBA, .layout = DLW_AXES_HWC};
  const dlw_status statuses[] = {
      dlw_image_describe(NULL, &(dlw_image_info){0}, NULL),
      dlw_image_describe(&PAIR, NULL, NULL),
      dlw_image_preprocess(&PAIR, NULL, NULL, NULL),
      dlw_image_preprocess_into(&PAIR, NULL, NULL, NULL),
      dlw_image_preprocess_into(&PAIR, NULL, &rgba, NULL),
      dlw_image_preprocess_into(&canvas.image, &in_place, &rgba, NULL),
      dlw_image_preprocess_batch(NULL, NULL, &out, NULL),
      dlw_image_preprocess_batch(&(dlw_image_batch){0}, NULL, &out, NULL),
      dlw_image_preprocess_batch(&(dlw_image_batch){.image_count = 1}, NULL, &out, NULL),
      dlw_image_preprocess_batch_into(NULL, NULL, &rgba, NULL),
      dlw_image_get_placement(NULL, NULL, &(dlw_image_placement){0}, NULL),
      dlw_image_get_placement(&PAIR, NULL, NULL, NULL),
      dlw_image_describe_tensor(NULL, NULL, &(dlw_image_info){0}, NULL),
      dlw_image_describe_tensor(&mask, NULL, NULL, NULL),
      dlw_image_to_pixels(NULL, NULL, &out, NULL),
      dlw_image_to_pixels(&mask, NULL, NULL, NULL),
      dlw_image_to_pixels(&mask, &(dlw_display_options){.range.low = NAN}, &out, NULL),
      dlw_image_to_pixels(&mask, &(dlw_display_options){.colormap = LEVELS}, &out, NULL),
      dlw_image_draw(NULL, NULL, &canvas, NULL, NULL),
      dlw_image_draw(&mask, NULL, NULL, NULL, NULL),
      dlw_image_draw(&mask, NULL, &of_rgb, NULL, NULL),
      dlw_image_draw(&mask, NULL, &canvas, &(dlw_draw_options){.opacity = NAN}, NULL),
      dlw_image_put_alpha(NULL, &mask, NULL, NULL),
      dlw_image_put_alpha(&canvas, NULL, NULL, NULL),
      dlw_image_put_alpha(&canvas, &mask, &(dlw_value_range){.high = INFINITY}, NULL),
  };
  for (size_t i = 0; i < COUNT(statuses); i++) CHECK(statuses[i] == DLW_INVALID);
  OK(dlw_image_draw(&mask, NULL, &canvas, &(dlw_draw_options){.left = INT64_MIN}, NULL));
  OK(dlw_image_draw(&mask, NULL, &canvas, &(dlw_draw_options){.top = INT64_MAX}, NULL));
  dlw_tensor_release(&mask);
  dlw_tensor_release(&rgba);
}

static dlw_tensor noise(int64_t height, int64_t width, int64_t channels) {
  const dlw_tensor tensor = empty(SHAPE(height, width, channels), "uint8");
  random_fill(bytes_of(&tensor), (size_t)dlw_tensor_nbytes(&tensor));
  return tensor;
}

TEST(images_of_any_width_come_back_as_pixels) {
  for (int64_t width = 1; width < 3000; width += 1 + width / 3) {
    dlw_tensor image = noise(2, width, 3);
    bytes_of(&image)[0] = 0;
    bytes_of(&image)[6 * width - 1] = 255;
    const dlw_display_options display = {.layout = DLW_AXES_HWC,
                                         .range.high = width % 3 == 1 ? 255 : 0,
                                         .auto_range = width % 3 == 2};
    dlw_tensor pixels;
    OK(dlw_image_to_pixels(&image, &display, &pixels, NULL));
    for (int64_t i = 0; i < 8 * width; i++)
      CHECK(bytes_of(&pixels)[i] == (i % 4 == 3 ? 255 : bytes_of(&image)[i / 4 * 3 + i % 4]));
    dlw_tensor_release(&pixels);
    dlw_tensor_release(&image);
  }
}

static void check_composite(const uint8_t* over, const uint8_t* under, const uint8_t* result) {
  const double rest = under[3] * (1 - over[3] / 255.0);
  const double share = over[3] > 0 ? over[3] / (over[3] + rest) : 0;
  for (int c = 0; c < 3; c++)
    CHECK(fabs(result[c] - (under[c] + (over[c] - under[c]) * share)) < 0.52);
  CHECK(fabs(result[3] - (over[3] + rest)) < 0.51);
}

TEST(images_are_drawn_as_the_exact_composite_and_clipped) {
  for (int64_t round = 0; round < 300; round++) {
    const int64_t width = 1 + round % 23;
    dlw_tensor over = noise(4, width, 4);
    dlw_tensor canvas = noise(5, 17, 4);
    dlw_tensor before;
    OK(dlw_tensor_clone(&canvas, &before, NULL));
    const dlw_draw_options options = {.left = round % 41 - 22, .top = round % 11 - 5};
    OK(dlw_image_draw(&over, &(dlw_display_options){.layout = DLW_AXES_HWC},
                      &(dlw_canvas){.image = {.tensor = &canvas}}, &options, NULL));
    for (int64_t i = 0; i < INT64_C(5) * 17; i++) {
      const int64_t x = i % 17 - options.left;
      const int64_t y = i / 17 - options.top;
      const bool is_covered = x >= 0 && x < width && y >= 0 && y < 4;
      check_composite(is_covered ? bytes_of(&over) + 4 * (y * width + x) : (uint8_t[4]){0},
                      bytes_of(&before) + 4 * i, bytes_of(&canvas) + 4 * i);
    }
    dlw_tensor_release(&before);
    dlw_tensor_release(&canvas);
    dlw_tensor_release(&over);
  }
}

TEST(image_masks_of_any_width_become_alpha) {
  for (int64_t round = 0; round < 400; round++) {
    const int64_t width = 1 + round % 20;
    const int64_t source = 1 + round / 20;
    dlw_tensor mask = noise(1, 1, source);
    dlw_tensor canvas = noise(2, width, 4);
    dlw_tensor before;
    OK(dlw_tensor_clone(&canvas, &before, NULL));
    OK(dlw_image_put_alpha(&(dlw_canvas){.image = {.tensor = &canvas}}, &mask,
                           &(dlw_value_range){.high = 255}, NULL));
    for (int64_t i = 0; i < 2 * width; i++) {
      const double at = ((double)(i % width) + 0.5) * (double)source / (double)width - 0.5;
      const double x = fmin(fmax(at, 0), (double)source - 1);
      const double left = bytes_of(&mask)[(size_t)floor(x)];
      const double exact = left + (bytes_of(&mask)[(size_t)ceil(x)] - left) * (x - floor(x));
      CHECK(fabs(bytes_of(&canvas)[4 * i + 3] - exact) < 0.51);
      CHECK(memcmp(bytes_of(&canvas) + 4 * i, bytes_of(&before) + 4 * i, 3) == 0);
    }
    dlw_tensor_release(&before);
    dlw_tensor_release(&canvas);
    dlw_tensor_release(&mask);
  }
}
