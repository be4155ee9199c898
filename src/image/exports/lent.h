// Images whose bytes JS lends.
#ifndef DLW_SRC_IMAGE_EXPORTS_LENT_H_
#define DLW_SRC_IMAGE_EXPORTS_LENT_H_

#include "dlw/image.h"
#include "wasm/export.h"

typedef struct dlw_lent_image {
  dlw_image image;  ///< All but its bytes.
  dlw_loan bytes;
} dlw_lent_image;

/// Both borrow `lent`.
static inline dlw_image dlw_lent_image_open(const dlw_lent_image* lent) {
  dlw_image image = lent->image;
  image.bytes = dlw_loan_bytes((dlw_loan*)&lent->bytes);
  return image;
}
static inline dlw_canvas dlw_lent_canvas_open(const dlw_lent_image* lent) {
  return (dlw_canvas){dlw_lent_image_open(lent), dlw_loan_write};
}

#endif  // DLW_SRC_IMAGE_EXPORTS_LENT_H_
