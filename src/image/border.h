// Padding that is made of the image itself.
#ifndef DLW_SRC_IMAGE_BORDER_H_
#define DLW_SRC_IMAGE_BORDER_H_

#include "checks.h"
#include "span.h"

/// Fills all of a [height, width, channels] outside the box `filled`, by edge or by reflection.
void dlw_border_extend(const dlw_tensor* image, const dlw_span filled[2], dlw_image_border border);

#endif  // DLW_SRC_IMAGE_BORDER_H_
