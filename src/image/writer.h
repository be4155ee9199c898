// Writes a model's input: rows of pixels, and margins of one colour.
#ifndef DLW_SRC_IMAGE_WRITER_H_
#define DLW_SRC_IMAGE_WRITER_H_

#include "geometry.h"
#include "image/kernels/normalize.h"

typedef struct dlw_writer {
  const dlw_tensor* target;  ///< [height, width, channels], of a float dtype, uint8 or int32.
  dlw_normalizer normalizer;
} dlw_writer;

/// `form` is that of the rows that will come.
void dlw_writer_start(dlw_writer* writer, const dlw_tensor* target,
                      const dlw_image_options* options, dlw_pixel_form form);
void dlw_writer_put_row(const dlw_writer* writer, const uint8_t* row, dlw_span columns, int64_t y);
/// Fills what lies inside `outer` but outside `inner`, with a level or an element for each channel.
void dlw_writer_fill_margin(const dlw_writer* writer, const dlw_span outer[2],
                            const dlw_span inner[2], const double* values, bool are_elements);

#endif  // DLW_SRC_IMAGE_WRITER_H_
