// A tensor as lines along one axis, read piece by piece.
#ifndef DLW_SRC_POSTPROCESS_LINES_H_
#define DLW_SRC_POSTPROCESS_LINES_H_

#include "support/tiling.h"

typedef struct dlw_lines {
  dlw_tensor view;  ///< The tensor, with the axis moved to the end.
  int64_t length;   ///< Of each line.
  int32_t axis;     ///< Where the tensor has it.

  dlw_tile piece;  ///< What dlw_lines_next() read: a line, or part of a long one.
  size_t line;     ///< Which line that is.
  size_t start;    ///< The index in it of the piece's first element.

  dlw_tiling tiling;
  size_t unread;  ///< Elements of the tiling's tile after the piece.
} dlw_lines;

/// Checks the tensor, the axis, and that int32 can index it. A scalar is one line of one element.
dlw_status dlw_lines_open(const dlw_tensor* tensor, int64_t axis, dlw_lines* out, dlw_error* error);
/// False at the end. The caller has room for a result of each line, so size_t counts them.
bool dlw_lines_next(dlw_lines* lines);

#endif  // DLW_SRC_POSTPROCESS_LINES_H_
