#include "matrix.h"

#include <math.h>
#include <string.h>

// The order of these operations decides the last bit of a position. Keep it.
void dlw_invert_affine(const double matrix[6], double out[6]) {
  const double determinant = matrix[0] * matrix[4] - matrix[1] * matrix[3];
  const double inverse = determinant != 0 ? 1 / determinant : 0;
  out[0] = matrix[4] * inverse;
  out[1] = matrix[1] * -inverse;
  out[3] = matrix[3] * -inverse;
  out[4] = matrix[0] * inverse;
  out[2] = -out[0] * matrix[2] - out[1] * matrix[5];
  out[5] = -out[3] * matrix[2] - out[4] * matrix[5];
}

static double cofactor(const double matrix[9], size_t row, size_t column) {
  const double* upper = matrix + (row + 1) % 3 * 3;
  const double* lower = matrix + (row + 2) % 3 * 3;
  const size_t left = (column + 1) % 3;
  const size_t right = (column + 2) % 3;
  return upper[left] * lower[right] - upper[right] * lower[left];
}

dlw_status dlw_invert_perspective(const double matrix[9], double out[9], dlw_error* error) {
  double determinant = 0;
  for (size_t i = 0; i < 3; i++) determinant += matrix[i] * cofactor(matrix, 0, i);
  if (determinant == 0) {
    return DLW_FAIL(error, DLW_INVALID,
                    "warp.matrix must be 6 numbers, or 9 that have an inverse, which these lack");
  }
  for (size_t i = 0; i < 9; i++) out[i] = cofactor(matrix, i % 3, i / 3) * (1 / determinant);
  return DLW_OK;
}

enum { UNKNOWNS = 8 };

/// Gauss-Jordan elimination of equations whose last number is their right side. Where they have no
/// solution, as when the horizon runs through (0, 0), it gives a vast multiple of the one that they
/// have with zeros on that side. As a perspective, that is the right one.
static void solve(double rows[UNKNOWNS][UNKNOWNS + 1], double out[UNKNOWNS]) {
  for (size_t column = 0; column < UNKNOWNS; column++) {
    size_t largest = column;
    for (size_t row = column + 1; row < UNKNOWNS; row++) {
      if (fabs(rows[row][column]) > fabs(rows[largest][column])) largest = row;
    }
    double pivot[UNKNOWNS + 1];
    memcpy(pivot, rows[largest], sizeof pivot);
    if (pivot[column] == 0) pivot[column] = 0x1p-60;
    if (largest != column) memcpy(rows[largest], rows[column], sizeof pivot);
    for (size_t row = 0; row < UNKNOWNS; row++) {
      const double factor = rows[row][column] / pivot[column];
      for (size_t i = 0; i <= UNKNOWNS; i++)
        rows[row][i] = row == column ? pivot[i] / pivot[column] : rows[row][i] - factor * pivot[i];
    }
  }
  for (size_t i = 0; i < UNKNOWNS; i++) out[i] = rows[i][UNKNOWNS];
}

// OpenCV rounds the products in its equations to float32, which far into a photo moves many a
// position.
void dlw_map_corners(const double corners[8], const int64_t size[2], double out[9]) {
  double rows[UNKNOWNS][UNKNOWNS + 1] = {{0}};
  for (size_t i = 0; i < UNKNOWNS; i++) {
    const size_t corner = i / 2;
    const size_t axis = i % 2;
    const bool is_far = axis == DLW_X ? corner == 1 || corner == 2 : corner >= 2;
    const double target = is_far ? (double)size[axis] : 0;
    for (size_t term = 0; term < 2; term++) {
      rows[i][3 * axis + term] = corners[2 * corner + term];
      rows[i][6 + term] = (float)(-corners[2 * corner + term] * target);
    }
    rows[i][3 * axis + 2] = 1;
    rows[i][UNKNOWNS] = target;
  }
  solve(rows, out);
  out[8] = 1;
}
