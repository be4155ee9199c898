#include "image/image.h"

#include "check.h"
#include "image/kernels/resample.h"

static dlw_tensor resize(const dlw_tensor* image, dlw_color color, dlw_filter filter, int64_t width,
                         int64_t height) {
  const dlw_image_source source = {
      {image->shape[1], image->shape[0]}, image->shape[2], image, NULL};
  const dlw_image_options options = {
      .color = color,
      .filter = filter,
      .resize = {width, height},
      .crop = {DLW_OPEN, DLW_OPEN},
      .pad = {DLW_OPEN, DLW_OPEN},
      .normalization = {1, {0, 0, 0}, {1, 1, 1}},
  };
  dlw_tensor result = empty(SHAPE(height, width, (int64_t)dlw_color_channels(color)), "uint8");
  OK(dlw_image_preprocess(&source, &options, &result, NULL));
  return result;
}

TEST(a_row_and_a_column_resize_as_in_pillow) {
  for (int is_column = 0; is_column < 2; is_column++) {
    dlw_tensor spike = empty(SHAPE(1, 8, 1), "uint8");
    OK(dlw_tensor_write(&spike, 0, LIST(0, 0, 0, 255, 0, 0, 0, 0), dtype("int64"), 8, NULL));
    if (is_column) OK(dlw_tensor_transpose(&spike, 0, 1, NULL));
    dlw_tensor linear =
        resize(&spike, DLW_COLOR_GREY, DLW_FILTER_BILINEAR, 2 - is_column, 1 + is_column);
    dlw_tensor cubic =
        resize(&spike, DLW_COLOR_GREY, DLW_FILTER_BICUBIC, 2 - is_column, 1 + is_column);
    CHECK(memcmp(bytes_of(&linear), (uint8_t[]){46, 27}, 2) == 0);
    CHECK(memcmp(bytes_of(&cubic), (uint8_t[]){50, 27}, 2) == 0);
    dlw_tensor_release(&cubic);
    dlw_tensor_release(&linear);
    dlw_tensor_release(&spike);
  }
}

TEST(an_image_of_one_colour_keeps_it_at_any_size) {
  for (int round = 0; round < 500; round++) {
    const int64_t channels = LIST(1, 3, 4)[round % 3];
    const int64_t height = 1 + random_below(round % 7 == 0 ? 900 : 40);
    dlw_tensor image =
        empty(SHAPE(height, 1 + random_below(round % 7 == 0 ? 3 : 40), channels), "uint8");
    OK(dlw_tensor_fill(&image, &(dlw_scalar){DLW_SCALAR_INT, {.integer = round % 256}}, NULL));
    if (round % 4 == 0) OK(dlw_tensor_flip(&image, 1, NULL));
    const dlw_color color = (dlw_color)random_below(3);
    const int64_t width = 1 + random_below(40);
    dlw_tensor result = resize(&image, color, (dlw_filter)(round % 5), width, 1 + random_below(40));
    for (int64_t i = 0; i < dlw_tensor_numel(&result); i++)
      CHECK(bytes_of(&result)[i] == round % 256);
    dlw_tensor_release(&result);
    dlw_tensor_release(&image);
  }
}

enum { MAX_TAPS = 72, ROW_BYTES = 4 * MAX_TAPS + DLW_ROW_SLACK };

static uint8_t blend(const int32_t* weights, size_t count, const uint8_t* first, size_t step) {
  int64_t sum = 1 << 21;
  for (size_t i = 0; i < count; i++) sum += (int64_t)weights[i] * first[i * step];
  return (uint8_t)(sum < 0 ? 0 : DLW_MIN(sum >> 22, 255));
}

TEST(resampling_kernels_equal_a_plain_sum) {
  static uint8_t pixels[MAX_TAPS][ROW_BYTES];
  const uint8_t* rows[MAX_TAPS];
  random_fill(&pixels[0][0], sizeof pixels);
  for (size_t i = 0; i < MAX_TAPS; i++) rows[i] = pixels[i] + 1;
  for (size_t count = 1; count <= 70; count++) {
    int32_t weights[MAX_TAPS];
    int16_t high[MAX_TAPS] = {0};
    int16_t low[MAX_TAPS] = {0};
    for (size_t i = 0; i < count; i++) {
      weights[i] = ((int32_t)random_below(3 << 22) - (1 << 22)) / (int32_t)count;
      high[i] = (int16_t)(weights[i] >> 11);
      low[i] = (int16_t)(weights[i] & 2047);
    }
    const dlw_taps taps = {0, count, high, low};
    uint8_t out[ROW_BYTES];
    dlw_resample_down(&taps, rows, out, count);
    for (size_t i = 0; i < count; i++)
      CHECK(out[i] == blend(weights, count, (const uint8_t*)pixels + 1 + i, ROW_BYTES));
    for (size_t pitch = 1; pitch <= 4; pitch += pitch == 1 ? 2 : 1) {
      dlw_resample_across(&taps, rows[0], pitch, out, 1);
      for (size_t c = 0; c < DLW_MIN(pitch, 3); c++)
        CHECK(out[c] == blend(weights, count, rows[0] + c, pitch));
      if (pitch == 1) continue;
      dlw_grey_row(rows[0], pitch, out, count);
      for (size_t i = 0; i < count; i++)
        CHECK(out[i] == blend((const int32_t[]){19595 << 6, 38470 << 6, 7471 << 6}, 3,
                              rows[0] + i * pitch, 1));
    }
  }
}
