// From a model's output to an answer: labels, tokens, maps, boxes, masks and outlines.
//
// The rules at the top of dlw.h hold. An input tensor may have any dtype of real numbers and any
// strides. A result is row-major, and goes to dlw_tensor_release(). NULL or zeroed options mean the
// defaults. A list of structs comes as a float64 tensor that has one of them in each row, so that
// dlw_tensor_data_ptr() gives an array of them.
#ifndef DLW_POSTPROCESS_H_
#define DLW_POSTPROCESS_H_

#include "dlw/dlw.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The size of a photo, or of a model's input, in pixels. Each side is from 1 to 2^31 - 1.
typedef struct dlw_sides {
  int64_t width, height;
} dlw_sides;

// ---- Regions ----
// A mask is [H, W], after any axes of length 1, and has fewer than 2^31 pixels. Its regions are
// made of the pixels that are not 0.

typedef struct dlw_components_options {
  /// 4 joins pixels that share a side, and 8, the default, also those that share a corner.
  int64_t connectivity;
} dlw_components_options;

typedef struct dlw_component {
  double left, top, width, height;
  double area;         ///< Its number of pixels.
  double centroid[2];  ///< Their mean x and y.
} dlw_component;

/// Numbers the regions from 1, in the order of their first pixels. `labels` is int32 [H, W], with 0
/// for the background, and row `i` of `components` is the dlw_component of label `i + 1`.
dlw_status dlw_mask_find_components(const dlw_tensor* mask, const dlw_components_options* options,
                                    dlw_tensor* labels, dlw_tensor* components, dlw_error* error);

typedef enum dlw_contour_mode {
  DLW_CONTOUR_MODE_EXTERNAL,  ///< Only the outlines that lie inside no other.
  DLW_CONTOUR_MODE_LIST,      ///< All outlines, also those of holes.
} dlw_contour_mode;

/// The regions' outlines, as OpenCV's findContours() gives them with CHAIN_APPROX_SIMPLE. `points`
/// is int32 [P, 2], of x and y. `offsets` is int64 [N + 1]: contour `i` has the points from
/// `offsets[i]` up to `offsets[i + 1]`.
dlw_status dlw_mask_find_contours(const dlw_tensor* mask, dlw_contour_mode mode, dlw_tensor* points,
                                  dlw_tensor* offsets, dlw_error* error);

/// A rectangle at any angle.
typedef struct dlw_rectangle {
  double center[2];
  double width, height;
  /// In radians, from the x axis to the side that is `width`: at least -pi/4, and less than pi/4.
  double angle;
  double corners[4][2];  ///< Clockwise from the top left, where y points down.
} dlw_rectangle;

/// The rectangle of least area around `count` points, from 1 to 2^31 - 1 of them. `points` holds an
/// x and a y for each, which are at most 2^53 from 0.
dlw_status dlw_points_fit_rectangle(const double* points, int64_t count, dlw_rectangle* out,
                                    dlw_error* error);

/// A field counts only with its `has_` flag.
typedef struct dlw_text_box_options {
  double threshold;      ///< A pixel above this is text. 0.3 by default.
  double box_threshold;  ///< The least score of a box. 0.6 by default.
  double unclip_ratio;   ///< A box grows by this times its area over its perimeter. 1.5 by default.
  double min_size;       ///< The least side of a box before it grows. 3 by default.
  int64_t limit;         ///< The most contours to examine. 1000 by default.
  bool has_threshold, has_box_threshold, has_unclip_ratio, has_min_size, has_limit;
} dlw_text_box_options;

typedef struct dlw_text_box {
  double corners[4][2];  ///< Whole pixels of the photo, clockwise from the top left.
  double score;          ///< The mean probability in the box before it grew.
} dlw_text_box;

/// PaddleOCR's boxes around lines of text, as rows of dlw_text_box. `probabilities` has the shape
/// of a mask, and spans a photo of the size `source`.
dlw_status dlw_map_find_text_boxes(const dlw_tensor* probabilities, dlw_sides source,
                                   const dlw_text_box_options* options, dlw_tensor* out,
                                   dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_POSTPROCESS_H_
