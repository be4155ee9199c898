// Kernels that copy a 2-D plane of whole-byte elements.
#ifndef DLW_SRC_KERNELS_PLANE_H_
#define DLW_SRC_KERNELS_PLANE_H_

#include "kernel.h"

/// A shorter line does not repay a loop of its own.
enum { DLW_SHORT_LINE_ELEMENTS = 8 };

/// Strides count bytes. The target is densest from column to column.
typedef struct dlw_plane {
  size_t size;  ///< Bytes in an element.
  size_t rows, columns;
  ptrdiff_t in_row, in_column, out_row, out_column;
  uint8_t picks[4][4][16];  ///< For a (de)interleaving kernel: [output][input] byte indices.
} dlw_plane;

typedef void dlw_plane_kernel(const dlw_plane* plane, const uint8_t* in, uint8_t* out);

/// The fastest kernel for a plane. Prepares `picks` if it needs them.
dlw_plane_kernel* dlw_plane_choose(dlw_plane* plane);

/// Copies any plane, element by element.
dlw_plane_kernel dlw_plane_copy;
/// Repeats one element along each row of consecutive ones.
dlw_plane_kernel dlw_plane_fill;
/// These give NULL where they do not apply, or where the build has no SIMD.
dlw_plane_kernel* dlw_plane_choose_transpose(const dlw_plane* plane);
dlw_plane_kernel* dlw_plane_choose_interleave(dlw_plane* plane);

/// The address `count` strides on.
#define DLW_STRIDE(pointer, count, stride) ((pointer) + (ptrdiff_t)(count) * (stride))

#endif  // DLW_SRC_KERNELS_PLANE_H_
