// As pillow.py: reads a 1920x1080 RGBA frame from standard input, and then times one conversion
// for each line that follows.
#include <dlw/image.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, SIDE = 224 };

static double milliseconds(void) {
  struct timespec now;
  (void)timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void) {
  static uint8_t frame[WIDTH * HEIGHT * 4];
  if (fread(frame, sizeof frame, 1, stdin) != 1) return 1;
  const dlw_image image = {
      .bytes = {.data = frame, .nbytes = sizeof frame}, .width = WIDTH, .height = HEIGHT};
  const dlw_image_options options = {
      .resize = {.width = SIDE, .height = SIDE},
      .normalization = {.mean = {0.485, 0.456, 0.406}, .std = {0.229, 0.224, 0.225}},
  };
  while (getchar() != EOF) {
    dlw_tensor input;
    dlw_error error;
    void* data;
    const double start = milliseconds();
    if (dlw_image_preprocess(&image, &options, &input, &error) != DLW_OK ||
        dlw_tensor_bytes(&input, &data, &error) != DLW_OK) {
      (void)fprintf(stderr, "%s\n", error.message);
      return 1;
    }
    const double time = milliseconds() - start;
    double sum = 0;
    for (int i = 0; i < 3 * SIDE * SIDE; i++) sum += ((const float*)data)[i];
    dlw_tensor_release(&input);
    printf("%f %f\n", time, sum);
    (void)fflush(stdout);
  }
  return 0;
}
