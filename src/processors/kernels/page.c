#include "page.h"

/// torchvision fuses each multiplication with its addition, which a double stands in for.
static uint8_t grey_of(const uint8_t* rgb) {
  const float red = (float)rgb[0] * 0.2989F;
  const float red_green = (float)(red + rgb[1] * (double)0.587F);
  return (uint8_t)(float)(red_green + rgb[2] * (double)0.114F);
}

uint8_t dlw_page_darkest(const dlw_page* page, uint8_t* rows, uint8_t* columns) {
  const dlw_page in = *page;
  const uint8_t* pixel = in.levels;
  uint8_t lightest = 0;
  for (size_t y = 0; y < in.height; y++) {
    uint8_t darkest = rows[y];
    for (size_t x = 0; x < in.width; x++, pixel += in.channels) {
      const uint8_t grey = in.channels == 1 ? *pixel : grey_of(pixel);
      darkest = DLW_MIN(darkest, grey);
      lightest = DLW_MAX(lightest, grey);
      columns[x] = DLW_MIN(columns[x], grey);
    }
    rows[y] = darkest;
  }
  return lightest;
}

static uint32_t sum_block(const uint8_t* in, const dlw_page* page, size_t width, size_t height) {
  uint32_t sum = 0;
  for (size_t y = 0; y < height; y++) {
    for (size_t x = 0; x < width; x++) sum += in[(y * page->width + x) * page->channels];
  }
  return sum;
}

void dlw_page_reduce(const dlw_page* page, size_t across, size_t down, uint8_t* out) {
  for (size_t top = 0; top < page->height; top += down) {
    for (size_t left = 0; left < page->width; left += across) {
      const size_t width = DLW_MIN(across, page->width - left);
      const size_t height = DLW_MIN(down, page->height - top);
      const uint32_t area = (uint32_t)(width * height);
      // Pillow divides by way of a reciprocal of 24 bits, which is cut short.
      const uint32_t reciprocal = (uint32_t)(0x1p24F / (float)area);
      const uint8_t* in = page->levels + (top * page->width + left) * page->channels;
      for (size_t c = 0; c < page->channels; c++)
        *out++ = (uint8_t)((sum_block(in + c, page, width, height) + area / 2) * reciprocal >> 24);
    }
  }
}

void dlw_page_sum_lines(const uint8_t* in, const dlw_line_sum* sum, uint8_t* out) {
  const dlw_line_sum job = *sum;
  for (size_t at = 0; at < job.length; at++, in += job.in_stride, out += job.out_stride) {
    for (size_t c = 0; c < job.channels; c++) {
      int32_t total = 1 << (DLW_PILLOW_BITS - 1);
      for (size_t i = 0; i < job.count; i++) total += in[i * job.line_stride + c] * job.weights[i];
      out[c] = (uint8_t)DLW_MIN(DLW_MAX(total, 0) >> DLW_PILLOW_BITS, UINT8_MAX);
    }
  }
}
