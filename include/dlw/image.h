// From pixels to a model's input, with the numbers of Pillow, torchvision and OpenCV, and from
// tensors back to pixels. The rules of dlw.h hold here too.
//
//     const dlw_image photo = {.bytes = {.data = rgb, .nbytes = 640 * 480 * 3},
//                              .width = 640, .height = 480};
//     const dlw_image_options options = {.resize = {.width = 224, .height = 224}};
//     dlw_tensor input;  // float32 [1, 3, 224, 224]
//     if (dlw_image_preprocess(&photo, &options, &input, &error) != DLW_OK) ...
//
// Options may be NULL, and a field that is 0 has its default. A flag `has_x` is needed only to give
// an `x` that is all zeros. A "level" is one channel of one pixel: a whole number from 0 to 255.
#ifndef DLW_IMAGE_H_
#define DLW_IMAGE_H_

#include "dlw.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DLW_MAX_CHANNELS 4
#define DLW_MAX_PLANES 3

// ---- Images ----

/// The first five are numbered by their channels. X is a byte that is not used.
typedef enum dlw_pixel_format {
  DLW_PIXELS_AUTO = 0,  ///< Grey, RGB or RGBA: whichever fills the bytes exactly.
  DLW_PIXELS_GREY = 1,
  DLW_PIXELS_GREY_ALPHA = 2,
  DLW_PIXELS_RGB = 3,
  DLW_PIXELS_RGBA = 4,
  DLW_PIXELS_RGBX = 5,
  DLW_PIXELS_BGRA = 6,
  DLW_PIXELS_BGRX = 7,
  DLW_PIXELS_I420 = 8,  ///< Planes of Y, U and V, with one U and V for each 2x2 pixels.
  DLW_PIXELS_NV12 = 9,  ///< The same, with U and V side by side in one plane.
} dlw_pixel_format;

typedef enum dlw_yuv_matrix {
  DLW_YUV_BT709 = 0,
  DLW_YUV_BT601 = 1,
  DLW_YUV_BT2020 = 2,
} dlw_yuv_matrix;

typedef struct dlw_plane_layout {
  int64_t offset, stride;  ///< Bytes to the first row, and from one row to the next.
} dlw_plane_layout;

/// An image to read: `tensor`, or where that is NULL, `bytes` as the other fields describe them.
typedef struct dlw_image {
  const dlw_tensor* tensor;  ///< uint8 [height, width, 1 to 4], with any strides.
  dlw_bytes bytes;
  int64_t width, height;  ///< As it is stored, before `rotation`.
  dlw_pixel_format format;
  int64_t stride;  ///< Bytes from one row to the next, if rows are padded.
  /// In place of `stride`, where each plane is. Without them, each follows the one before.
  dlw_plane_layout planes[DLW_MAX_PLANES];
  int32_t plane_count;
  dlw_yuv_matrix matrix;
  bool full_range;   ///< Y runs from 0 to 255, not from 16 to 235.
  int64_t rotation;  ///< Clockwise degrees that make it upright: a multiple of 90.
  bool flip;         ///< A horizontal mirror, after `rotation`.
} dlw_image;

typedef struct dlw_image_info {
  int64_t width, height;  ///< Once it is upright.
  int32_t channels;       ///< 1 for grey and 3 for colour, and one more with alpha.
} dlw_image_info;

/// Checks that an image fits its bytes, and says what it holds.
dlw_status dlw_image_describe(const dlw_image* image, dlw_image_info* out, dlw_error* error);

// ---- The stages of preprocessing, in their order ----

typedef enum dlw_image_color {
  DLW_COLOR_RGB = 0,
  DLW_COLOR_BGR = 1,
  DLW_COLOR_GREY = 2,
  DLW_COLOR_RGBA = 3,  ///< Alpha is one more channel, and 255 where the source has none.
} dlw_image_color;

typedef enum dlw_image_filter {
  DLW_FILTER_BILINEAR = 0,
  DLW_FILTER_NEAREST = 1,
  DLW_FILTER_BOX = 2,
  DLW_FILTER_BICUBIC = 3,
  DLW_FILTER_LANCZOS = 4,
} dlw_image_filter;

/// What lies past the edge of an image, as in numpy.pad.
typedef enum dlw_image_border {
  DLW_BORDER_CONSTANT = 0,
  DLW_BORDER_EDGE = 1,
  DLW_BORDER_REFLECT = 2,  ///< A mirror image, which does not repeat the edge.
} dlw_image_border;

/// A box of the upright image. Its edges round half to even, and a constant border is 0.
typedef struct dlw_image_region {
  double left, top, width, height;
  dlw_image_border border;
} dlw_image_region;

typedef enum dlw_warp_kind {
  DLW_WARP_AFFINE = 0,       ///< OpenCV's warpAffine, by the first two rows of `matrix`.
  DLW_WARP_PERSPECTIVE = 1,  ///< Its warpPerspective, by all three.
  DLW_WARP_CORNERS = 2,      ///< The perspective that straightens `corners`.
} dlw_warp_kind;

typedef struct dlw_image_warp {
  dlw_warp_kind kind;
  double matrix[9];  ///< From the source to the result, row by row.
  /// The x and y that go to the result's top left, top right, bottom right and bottom left.
  double corners[8];
  /// With `corners`, the default is the longer of two opposite edges, rounded down.
  int64_t width, height;
  /// Bilinear, nearest or bicubic. Where nothing is resized, the default is the options' `filter`
  /// if that is one of these.
  dlw_image_filter filter;
  dlw_image_border border;
  double value;  ///< The level of a constant border.
  bool has_filter, has_value;
} dlw_image_warp;

typedef enum dlw_image_fit {
  DLW_FIT_FILL = 0,
  DLW_FIT_CONTAIN = 1,  ///< The largest size within `width` and `height` that keeps the ratio.
} dlw_image_fit;

/// Give `width` and `height`, or `shortest` and `longest`. Any one of the four will do by itself,
/// and the other side then keeps the ratio.
typedef struct dlw_image_resize {
  int64_t width, height;
  dlw_image_fit fit;
  int64_t shortest, longest;  ///< With both, `longest` is a limit: torchvision's max_size.
  int64_t multiple_of;        ///< Each side then goes to the nearest multiple.
} dlw_image_resize;

/// Whose arithmetic a filter has.
typedef enum dlw_image_resampler {
  DLW_RESAMPLER_PILLOW = 0,
  DLW_RESAMPLER_TORCHVISION = 1,
  DLW_RESAMPLER_OPENCV = 2,
} dlw_image_resampler;

/// Of half a centred crop's margin.
typedef enum dlw_crop_rounding {
  DLW_ROUNDING_FLOOR = 0,
  DLW_ROUNDING_TORCHVISION = 1,
} dlw_crop_rounding;

typedef struct dlw_image_crop {
  int64_t width, height;
  int64_t left, top;  ///< Centred by default.
  dlw_crop_rounding rounding;
  double value[DLW_MAX_CHANNELS];  ///< Levels. Only with them may it reach outside the image.
  bool has_left, has_top, has_value;
} dlw_image_crop;

typedef enum dlw_pad_align {
  DLW_ALIGN_CENTER = 0,  ///< An odd pixel comes after the image.
  DLW_ALIGN_START = 1,
} dlw_pad_align;

/// A side that is not given grows to the largest in the batch, and then to `multiple_of`.
typedef struct dlw_image_pad {
  int64_t width, height, multiple_of;
  bool to_largest;  ///< Pads even if none of those three is given.
  dlw_pad_align align;
  dlw_image_border border;
  double value[DLW_MAX_CHANNELS];  ///< The levels of a constant border.
  bool normalized;                 ///< `value` is written as it is.
  bool has_value;
} dlw_image_pad;

/// In a float dtype, a level x of channel c stands for (x * scale[c] - mean[c]) / std[c]. The
/// defaults are 1/255, 0 and 1.
typedef struct dlw_image_normalization {
  double scale[DLW_MAX_CHANNELS], mean[DLW_MAX_CHANNELS], std[DLW_MAX_CHANNELS];
  bool has_scale, has_mean, has_std;
} dlw_image_normalization;

/// The order of a tensor's axes: N for images, C for channels, H for rows and W for columns.
typedef enum dlw_image_layout {
  DLW_AXES_NCHW = 0,
  DLW_AXES_NHWC = 1,
  DLW_AXES_CHW = 2,
  DLW_AXES_HWC = 3,
} dlw_image_layout;

/// A list of numbers has one for each of the result's channels, in their order.
typedef struct dlw_image_options {
  double background[3];  ///< The red, green and blue levels to lay the image over.
  bool has_background;
  dlw_image_color color;
  const dlw_image_region* region;  ///< One of these two, or neither.
  const dlw_image_warp* warp;
  dlw_image_resize resize;
  dlw_image_filter filter;
  dlw_image_resampler resampler;
  dlw_image_crop crop;
  dlw_image_pad pad;
  dlw_image_normalization normalization;
  dlw_image_layout layout;
  /// Any float, or uint8 or int32, which hold levels unchanged. By default the target's, or
  /// float32.
  DLDataType dtype;
} dlw_image_options;

// ---- Preprocessing ----

/// Makes a model's input in one pass, as a new row-major tensor.
dlw_status dlw_image_preprocess(const dlw_image* image, const dlw_image_options* options,
                                dlw_tensor* out, dlw_error* error);
/// The same into any writable view of the result's shape, which may lack an N of 1. It must not
/// overlap the image.
dlw_status dlw_image_preprocess_into(const dlw_image* image, const dlw_image_options* options,
                                     const dlw_tensor* target, dlw_error* error);

/// Several images, or several parts of one. They must come out at one size, in a layout with N.
typedef struct dlw_image_batch {
  const dlw_image* images;
  size_t image_count;  ///< At least 1.
  /// Either list takes the place of the options' `region` and `warp`. It may be empty if the
  /// options fix the result's size.
  const dlw_image_region* regions;
  const dlw_image_warp* warps;
  size_t part_count;
} dlw_image_batch;

/// As dlw_image_preprocess(), with one item along N for each image or part.
dlw_status dlw_image_preprocess_batch(const dlw_image_batch* batch,
                                      const dlw_image_options* options, dlw_tensor* out,
                                      dlw_error* error);
/// If working memory runs out halfway, `target` holds the images before that one.
dlw_status dlw_image_preprocess_batch_into(const dlw_image_batch* batch,
                                           const dlw_image_options* options,
                                           const dlw_tensor* target, dlw_error* error);

/// A point of the upright image goes to point * scale + offset, in a result of this size.
typedef struct dlw_image_placement {
  int64_t width, height;
  double scale_x, scale_y, offset_x, offset_y;
} dlw_image_placement;

/// Where dlw_image_preprocess() puts an image. Only its size and rotation count, so it needs no
/// bytes. A warp is DLW_UNSUPPORTED.
dlw_status dlw_image_get_placement(const dlw_image* image, const dlw_image_options* options,
                                   dlw_image_placement* out, dlw_error* error);

// ---- Showing a tensor ----

/// The values that show as the levels 0 and 255. If they are equal, all shows as 0.
typedef struct dlw_value_range {
  double low, high;
  bool is_given;  ///< Needed only if both are 0.
} dlw_value_range;

/// By default, the inverse of dlw_image_preprocess(), rounded and clamped. NaN shows as 0.
typedef struct dlw_display_options {
  dlw_image_layout layout;
  dlw_image_color color;  ///< By default it follows from the channels.
  bool has_color;
  dlw_image_normalization normalization;
  dlw_value_range range;  ///< In place of `normalization`.
  bool auto_range;        ///< The least and the greatest finite value are the range.
  /// For one channel, `color_count` RGBA colours. A level l picks number l * color_count / 256.
  const uint8_t* colormap;
  /// In place of a range and a colormap: the RGBA colours that a tensor of integers indexes.
  const uint8_t* palette;
  size_t color_count;
} dlw_display_options;

/// The image in a real tensor, which is [height, width] or one image of 1, 3 or 4 channels.
dlw_status dlw_image_describe_tensor(const dlw_tensor* tensor, const dlw_display_options* options,
                                     dlw_image_info* out, dlw_error* error);
/// Shows that image as RGBA, in a new uint8 [height, width, 4].
dlw_status dlw_image_to_pixels(const dlw_tensor* tensor, const dlw_display_options* options,
                               dlw_tensor* out, dlw_error* error);

/// RGBA pixels to change in place.
typedef struct dlw_canvas {
  dlw_image image;  ///< A writable tensor or writable bytes, which need no turning.
  /// For bytes that are fetched with `read`: copies `nbytes` back, from `offset` on.
  void (*write)(void* context, int64_t offset, const void* from, size_t nbytes);
} dlw_canvas;

typedef struct dlw_draw_options {
  int64_t left, top;  ///< Of the tensor's corner. What lies outside the canvas is left out.
  double opacity;     ///< From 0 to 1, and 1 by default.
  bool has_opacity;
} dlw_draw_options;

/// Lays what dlw_image_to_pixels() shows over a canvas, as Pillow's alpha_composite().
dlw_status dlw_image_draw(const dlw_tensor* tensor, const dlw_display_options* display,
                          const dlw_canvas* canvas, const dlw_draw_options* options,
                          dlw_error* error);
/// Sets a canvas's alpha from a real [height, width], after any axes of length 1, which is resized
/// as by PyTorch's bilinear interpolate(). `range` is 0 to 1 by default, and may be NULL.
dlw_status dlw_image_put_alpha(const dlw_canvas* canvas, const dlw_tensor* mask,
                               const dlw_value_range* range, dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_IMAGE_H_
