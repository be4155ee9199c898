// Where the values lie in the output of a YOLO model.
#ifndef DLW_SRC_POSTPROCESS_YOLO_LAYOUT_H_
#define DLW_SRC_POSTPROCESS_YOLO_LAYOUT_H_

#include "dlw/postprocess.h"

typedef struct dlw_yolo_layout {
  const dlw_tensor* output;
  dlw_yolo_head head;
  dlw_sides input;
  int64_t extra_count;  ///< E: the last values of each box.
  dlw_tensor rows;      ///< A borrowed view of the output, with a row for each box.
} dlw_yolo_layout;

/// Checks that the output has the shape that the options ask for.
dlw_status dlw_yolo_layout_open(const dlw_tensor* output, dlw_sides input,
                                const dlw_yolo_options* options, dlw_yolo_layout* out,
                                dlw_error* error);
/// A borrowed view of `count` values of each box, from number `first` on.
dlw_tensor dlw_yolo_layout_columns(const dlw_yolo_layout* layout, int64_t first, int64_t count);
/// Checks what the shape alone cannot: that a box's score and label are no other values.
dlw_status dlw_yolo_layout_check_box(const dlw_yolo_layout* layout, const dlw_detection* box,
                                     dlw_error* error);

/// Checks that they are real numbers of the shape [1, E, h, w].
dlw_status dlw_yolo_check_prototypes(const dlw_tensor* prototypes, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_YOLO_LAYOUT_H_
