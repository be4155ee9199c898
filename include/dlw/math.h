// The arithmetic around a model. The conventions of dlw.h hold here too.
//
// Tensors have any strides, and any dtype of real numbers. Integers of under 8 bits count as int8
// or uint8, and floats of 8 bits or fewer as float32. A result in `out` is row-major, and the
// caller passes it to dlw_tensor_release(). NULL or zeroed options mean the defaults.
#ifndef DLW_MATH_H_
#define DLW_MATH_H_

#include "dlw.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Element by element ----
// Operands broadcast as in NumPy, and their dtypes are promoted as in PyTorch. Integers wrap.

/// A tensor, or else a scalar. A scalar does not widen a tensor of its own kind (bool, integer or
/// float), and an integer that the promoted dtype cannot hold is DLW_RANGE.
typedef struct dlw_operand {
  const dlw_tensor* tensor;
  dlw_scalar scalar;  ///< Real. It counts only if `tensor` is NULL.
  bool is_bool;       ///< The scalar is a truth value: the integer 0 or 1.
} dlw_operand;

/// Where a result goes, after a cast as by dlw_tensor_to(). At most one field is set.
typedef struct dlw_elementwise_options {
  /// A writable tensor of the result's shape, which may overlap an operand. `out` is then not
  /// written, and may be NULL.
  const dlw_tensor* target;
  DLDataType dtype;  ///< Of `out`.
} dlw_elementwise_options;

typedef enum dlw_unary {
  // These keep the dtype.
  DLW_UNARY_NEG = 0,  ///< DLW_INVALID for bool.
  DLW_UNARY_ABS = 1,
  DLW_UNARY_FLOOR = 2,
  DLW_UNARY_CEIL = 3,
  DLW_UNARY_ROUND = 4,  ///< Halves go to the even neighbour.
  // These give float32 for integers.
  DLW_UNARY_SQRT = 5,
  DLW_UNARY_EXP = 6,
  DLW_UNARY_LOG = 7,
  DLW_UNARY_TANH = 8,
} dlw_unary;

typedef enum dlw_binary {
  DLW_BINARY_ADD = 0,
  DLW_BINARY_SUB = 1,  ///< DLW_INVALID for two bools.
  DLW_BINARY_MUL = 2,
  DLW_BINARY_DIV = 3,      ///< float32 for integers.
  DLW_BINARY_POW = 4,      ///< float32 for integers. Its special cases are those of C's pow().
  DLW_BINARY_MINIMUM = 5,  ///< NaN if either is.
  DLW_BINARY_MAXIMUM = 6,  ///< NaN if either is.
  // These compare in the promoted dtype, and give bool.
  DLW_BINARY_EQ = 7,
  DLW_BINARY_NE = 8,
  DLW_BINARY_LT = 9,
  DLW_BINARY_LE = 10,
  DLW_BINARY_GT = 11,
  DLW_BINARY_GE = 12,
} dlw_binary;

/// Applies a function to each element.
dlw_status dlw_math_unary(dlw_unary operation, const dlw_tensor* tensor,
                          const dlw_elementwise_options* options, dlw_tensor* out,
                          dlw_error* error);
/// Combines each pair of elements. At least one operand is a tensor.
dlw_status dlw_math_binary(dlw_binary operation, const dlw_operand* a, const dlw_operand* b,
                           const dlw_elementwise_options* options, dlw_tensor* out,
                           dlw_error* error);
/// Takes `a` where `condition`, which is bool or uint1, holds, and `b` elsewhere.
dlw_status dlw_math_where(const dlw_tensor* condition, const dlw_operand* a, const dlw_operand* b,
                          const dlw_elementwise_options* options, dlw_tensor* out,
                          dlw_error* error);
/// Raises each element to `min`, and then lowers it to `max`. One of the two may be NULL.
dlw_status dlw_math_clamp(const dlw_tensor* tensor, const dlw_operand* min, const dlw_operand* max,
                          const dlw_elementwise_options* options, dlw_tensor* out,
                          dlw_error* error);

// ---- Along axes ----
// A tensor with no axes counts as having one.

typedef enum dlw_reduction {
  DLW_REDUCTION_SUM = 0,   ///< int64 for integers.
  DLW_REDUCTION_MEAN = 1,  ///< float32 for integers.
  DLW_REDUCTION_MIN = 2,   ///< NaN if any is. DLW_INVALID for no elements.
  DLW_REDUCTION_MAX = 3,   ///< NaN if any is. DLW_INVALID for no elements.
  DLW_REDUCTION_STD = 4,   ///< The standard deviation. float32 for integers.
  DLW_REDUCTION_NORM = 5,  ///< The Euclidean length. float32 for integers.
} dlw_reduction;

typedef struct dlw_reduce_options {
  const int64_t* axes;  ///< NULL for all. Else there is at least one, and none twice.
  int32_t axis_count;
  bool keep_dims;  ///< The reduced axes stay, with size 1.
  bool has_correction;
  double correction;  ///< What DLW_REDUCTION_STD takes off the count. 1 by default.
} dlw_reduce_options;

/// Makes one value of all those along some axes.
dlw_status dlw_math_reduce(dlw_reduction reduction, const dlw_tensor* tensor,
                           const dlw_reduce_options* options, dlw_tensor* out, dlw_error* error);
/// The running sums along an axis, as int64 for integers.
dlw_status dlw_math_cumsum(const dlw_tensor* tensor, int64_t axis, dlw_tensor* out,
                           dlw_error* error);

// ---- Indices and ranges ----

/// The indices of the elements that are not 0, in row-major order, as int32 [N, ndim].
dlw_status dlw_math_nonzero(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error);

typedef struct dlw_arange_options {
  DLDataType dtype;  ///< By default int64 if any scalar is an integer, and else float32.
} dlw_arange_options;

/// The numbers from `start` up to, not including, `stop`. NULL is 0 for `start`, and 1 for `step`.
dlw_status dlw_math_arange(const dlw_scalar* start, const dlw_scalar* stop, const dlw_scalar* step,
                           const dlw_arange_options* options, dlw_tensor* out, dlw_error* error);

// ---- Embeddings ----

typedef struct dlw_normalize_options {
  bool has_eps;
  double eps;  ///< The least divisor. 1e-12 by default.
} dlw_normalize_options;

/// Divides the vectors along an axis by their Euclidean lengths. Gives float32, or float64 for
/// that.
dlw_status dlw_math_normalize(const dlw_tensor* tensor, int64_t axis,
                              const dlw_normalize_options* options, dlw_tensor* out,
                              dlw_error* error);
/// The mean of `hidden` [N, T, D] over T, weighted by `mask` [N, T], whose sum counts as at least
/// 1e-9. Gives float32 [N, D], or float64 if `hidden` is.
dlw_status dlw_math_mean_pool(const dlw_tensor* hidden, const dlw_tensor* mask, dlw_tensor* out,
                              dlw_error* error);

// ---- Products and search ----

/// PyTorch's matmul(): a vector counts as a row in `a` and as a column in `b`, and leading axes are
/// a batch, which broadcasts. The result is float32, or float64 if either is. For two integers of 8
/// bits or fewer it is exact, as int32, which wraps.
dlw_status dlw_math_matmul(const dlw_tensor* a, const dlw_tensor* b, dlw_tensor* out,
                           dlw_error* error);

/// The first two are best when greatest, and the others when least.
typedef enum dlw_metric {
  DLW_METRIC_DOT,
  DLW_METRIC_COSINE,   ///< 0 for a zero vector.
  DLW_METRIC_L2,       ///< The distance, not its square.
  DLW_METRIC_HAMMING,  ///< The bits that differ, of two uint1 tensors.
} dlw_metric;

typedef struct dlw_search_options {
  int64_t k;   ///< The most matches for a query. 0 means 10,
  bool has_k;  ///< unless this is set.
  dlw_metric metric;
  const dlw_tensor* mask;  ///< bool or uint1 [N]: the vectors that count. NULL for all.
} dlw_search_options;

/// Both are [k] or [Q, k]: best first, then by index, and NaN last. The caller releases both.
typedef struct dlw_matches {
  dlw_tensor scores;   ///< float32
  dlw_tensor indices;  ///< int32
} dlw_matches;

/// The best rows of `vectors`, [N, D], for each of `queries`, [D] or [Q, D]. It needs memory for
/// its results and one block, and makes no copy of `vectors`.
dlw_status dlw_math_search(const dlw_tensor* queries, const dlw_tensor* vectors,
                           const dlw_search_options* options, dlw_matches* out, dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_MATH_H_
