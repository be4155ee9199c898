// From a model's output to an answer: labels, tokens, maps, boxes, masks and outlines.
//
// The rules at the top of dlw.h hold. An input tensor may have any dtype of real numbers and any
// strides. A result is row-major, is none of the inputs, and goes to dlw_tensor_release(). NULL or
// zeroed options mean the defaults, and a field that has a `has_` flag counts only with it. A list
// of structs comes as a float64 tensor that has one of them in each row, so that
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

/// Where a photo lies in a model's input of this size: a point of it went to point * scale +
/// offset. The fields are those that dlw_image_get_placement() gives.
typedef struct dlw_placement {
  int64_t width, height;
  double scale_x, scale_y, offset_x, offset_y;
} dlw_placement;

// ---- Scores ----
// An axis to work along has fewer than 2^31 elements. Of equal values, the first wins.

/// The int32 index of the greatest value along an axis, which the result lacks. NaN wins.
dlw_status dlw_scores_argmax(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                             dlw_error* error);
/// The same for the least value. NaN wins here too.
dlw_status dlw_scores_argmin(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                             dlw_error* error);

typedef struct dlw_topk_options {
  bool smallest;  ///< The least values, least first.
} dlw_topk_options;

/// The `k` greatest values along the last axis, greatest first, in their own dtype, and their int32
/// indices. NaN counts as greatest.
dlw_status dlw_scores_topk(const dlw_tensor* scores, int64_t k, const dlw_topk_options* options,
                           dlw_tensor* values, dlw_tensor* indices, dlw_error* error);

/// float32 probabilities that add up to 1 along an axis.
dlw_status dlw_scores_softmax(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                              dlw_error* error);
/// Their logarithms, also of those that are too small for float32.
dlw_status dlw_scores_log_softmax(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                                  dlw_error* error);
/// 1 / (1 + exp(-x)) of each score, as float32.
dlw_status dlw_scores_sigmoid(const dlw_tensor* scores, dlw_tensor* out, dlw_error* error);

/// The least and the greatest value but NaN. Both are NaN if there is none.
dlw_status dlw_scores_minmax(const dlw_tensor* scores, double* min, double* max, dlw_error* error);
/// Whether each score is above the real number `value`, as bool, uint1 or uint8. Neither is
/// rounded.
dlw_status dlw_scores_threshold(const dlw_tensor* scores, const dlw_scalar* value, DLDataType dtype,
                                dlw_tensor* out, dlw_error* error);

// ---- Tokens ----

/// The filters of transformers' generate(), which apply in this order.
typedef struct dlw_sample_options {
  const int64_t* previous;  ///< The tokens to penalize, each once however often it is there.
  int64_t previous_count;
  double repetition_penalty;  ///< Divides their logits, or multiplies negative ones. 1 by default.
  double temperature;         ///< Divides all logits. 0 takes the greatest. 1 by default.
  int64_t top_k;              ///< Keeps this many of the greatest, and their equals. 0 keeps all.
  double top_p;  ///< Keeps the fewest whose probabilities add up to this. 1 by default.
  double min_p;  ///< Drops those that are less probable than this times the best.
  bool has_repetition_penalty, has_temperature, has_top_p;
} dlw_sample_options;

/// Draws a token from logits of the shape [V], after any axes of length 1: the first at which the
/// probabilities of those that are kept add up to more than `random`, from 0 up to 1. Logits with
/// NaN, with +infinity or with nothing finite are DLW_INVALID.
dlw_status dlw_scores_sample(const dlw_tensor* logits, const dlw_sample_options* options,
                             double random, int32_t* token, dlw_error* error);

typedef struct dlw_ctc_options {
  int64_t blank;           ///< The token that stands for nothing.
  const int64_t* lengths;  ///< How many frames of each item count, or NULL for all.
  int64_t length_count;    ///< The number of items, if there are `lengths`.
} dlw_ctc_options;

typedef struct dlw_ctc_token {
  double token;
  double frame;  ///< Where its run starts.
  double score;  ///< Its value there.
} dlw_ctc_token;

/// Takes the best token of each frame of [T, V] or [N, T, V], merges repeats and drops blanks.
/// `tokens` has rows of dlw_ctc_token. `offsets` is int64 [N + 1], or [2] without N: item `i` has
/// the rows from `offsets[i]` up to `offsets[i + 1]`.
dlw_status dlw_scores_decode_ctc(const dlw_tensor* scores, const dlw_ctc_options* options,
                                 dlw_tensor* tokens, dlw_tensor* offsets, dlw_error* error);

// ---- Maps ----

typedef enum dlw_interpolate_mode {
  DLW_INTERPOLATE_MODE_BILINEAR,
  DLW_INTERPOLATE_MODE_BICUBIC,
  DLW_INTERPOLATE_MODE_NEAREST,  ///< It takes neither flag.
} dlw_interpolate_mode;

typedef struct dlw_interpolate_options {
  dlw_interpolate_mode mode;
  bool align_corners;  ///< Lines up the centres of the corner pixels, not their outer edges.
  bool antialias;      ///< When shrinking, blends all the values that an output covers.
  /// Unless it is NULL, the map spans the model's input and the result the photo. It is only for
  /// the bilinear mode, with neither flag.
  const dlw_placement* placement;
} dlw_interpolate_options;

/// PyTorch's interpolate() on the last two axes. The result is float32, or in the nearest mode of
/// the map's own dtype.
dlw_status dlw_map_interpolate(const dlw_tensor* map, dlw_sides size,
                               const dlw_interpolate_options* options, dlw_tensor* out,
                               dlw_error* error);

typedef struct dlw_segment_options {
  bool align_corners;
  const dlw_placement* placement;
} dlw_segment_options;

/// The int32 argmax over C of the bilinear interpolation of [C, H, W] or [N, C, H, W].
dlw_status dlw_map_segment(const dlw_tensor* logits, dlw_sides size,
                           const dlw_segment_options* options, dlw_tensor* out, dlw_error* error);

// ---- Boxes ----

typedef enum dlw_box_format {
  DLW_BOX_FORMAT_XYXY,    ///< Left, top, right and bottom.
  DLW_BOX_FORMAT_CXCYWH,  ///< The centre, the width and the height.
} dlw_box_format;

typedef struct dlw_nms_options {
  dlw_box_format format;
  double score_threshold;  ///< A box needs a score above this.
  double iou_threshold;    ///< The most that two boxes may overlap. 0.5 by default.
  int64_t limit;           ///< The most boxes to give. 300 by default.
  bool has_iou_threshold, has_limit;
  bool class_agnostic;  ///< Boxes of different classes suppress each other too.
  /// Unless it is NULL, the boxes go back to the photo's pixels. Its size is not read.
  const dlw_placement* placement;
} dlw_nms_options;

typedef struct dlw_detection {
  double low[2], high[2];  ///< The x and y of its top left corner, and of its bottom right.
  double score;
  double label;  ///< Its best class.
  double index;  ///< Its place among the boxes that were given.
} dlw_detection;

/// torchvision's non-maximum suppression of [N, 4] boxes by [N] or [N, C] scores. `out` has a row
/// of dlw_detection for each box that stays, best first.
dlw_status dlw_boxes_suppress(const dlw_tensor* boxes, const dlw_tensor* scores,
                              const dlw_nms_options* options, dlw_tensor* out, dlw_error* error);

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

// ---- YOLO ----
// The results are those of Ultralytics' prediction for one photo, which was scaled to fit the
// model's input and centred in it.

/// How an output is laid out, for N boxes and C classes. Each box has E further values.
typedef enum dlw_yolo_head {
  DLW_YOLO_HEAD_V8,          ///< [1, 4 + C + E, N]: the centre, the size and the scores.
  DLW_YOLO_HEAD_V5,          ///< [1, N, 5 + C + E]: an objectness comes before the scores.
  DLW_YOLO_HEAD_END_TO_END,  ///< [1, N, 6 + E]: the corners, the score and the label.
} dlw_yolo_head;

/// At most one of `prototypes`, `keypoints` and `rotated` says what the E values are.
typedef struct dlw_yolo_options {
  dlw_yolo_head head;
  const dlw_tensor* prototypes;  ///< [1, E, h, w], or NULL.
  int64_t keypoints[2];          ///< How many each box has, and whether of 2 values or of 3.
  double score_threshold;        ///< A box needs a score above this. 0.25 by default.
  double iou_threshold;          ///< The most that two boxes may overlap. 0.7 by default.
  int64_t limit;                 ///< The most boxes to give. 300 by default.
  bool has_keypoints, has_score_threshold, has_iou_threshold, has_limit;
  bool class_agnostic;  ///< Boxes of different classes suppress each other too.
  bool rotated;         ///< Each box has an angle. Only for DLW_YOLO_HEAD_V8.
} dlw_yolo_options;

/// `detections` has a row of dlw_detection for each object, best first, in the pixels of `source`
/// and clipped to them. `extras` is float64, and has a row for each too. It is empty, or holds:
/// - with `prototypes`, the E coefficients for dlw_yolo_make_mask();
/// - with `keypoints`, the clipped x and y of each, and its third value if it has one;
/// - with `rotated`, a dlw_rectangle with the model's own sides and angle, whatever that is. The
///   detection then has the bounds of its corners, which are not clipped.
dlw_status dlw_yolo_decode(const dlw_tensor* output, dlw_sides input, dlw_sides source,
                           const dlw_yolo_options* options, dlw_tensor* detections,
                           dlw_tensor* extras, dlw_error* error);

/// The mask of a detection, from `count` coefficients. `values` is uint8 [height, width], of 0 and
/// 1, over just the box, whose edges are clipped to `source` and round half to even. `left` and
/// `top` say where in the photo it lies.
dlw_status dlw_yolo_make_mask(const dlw_tensor* prototypes, const double* coefficients,
                              int64_t count, const dlw_detection* detection, dlw_sides source,
                              dlw_tensor* values, int64_t* left, int64_t* top, dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_POSTPROCESS_H_
