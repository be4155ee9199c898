// The matrices of warps, row by row, with the last bits that OpenCV gives them.
#ifndef DLW_SRC_IMAGE_MATRIX_H_
#define DLW_SRC_IMAGE_MATRIX_H_

#include "checks.h"

/// All zeros if there is no inverse.
void dlw_invert_affine(const double matrix[6], double out[6]);
dlw_status dlw_invert_perspective(const double matrix[9], double out[9], dlw_error* error);
/// The perspective from four corners, no three of them in line, to those of a box of `size`.
void dlw_map_corners(const double corners[8], const int64_t size[2], double out[9]);

#endif  // DLW_SRC_IMAGE_MATRIX_H_
