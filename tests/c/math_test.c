// Arithmetic against plain loops. Every input fills its own block exactly, so the sanitizers see a
// kernel that reads past its end.
#include "dlw/math.h"

#include <math.h>
#include <stdlib.h>

#include "check.h"

/// One for each type that kernels work in.
static const char* const WORK_DTYPES[] = {"float32", "float64", "int32", "int64", "uint64"};
/// Around a vector, a batch of pow and a tile.
static const int64_t LENGTHS[] = {1, 2, 3, 4, 5, 7, 8, 9, 127, 128, 129, 2047, 2049};

/// Small values, which a double holds: quarters and a few NaNs for floats, and no sign if unsigned.
static dlw_tensor random_tensor(const int64_t* shape, int32_t ndim, const char* name) {
  dlw_tensor values = empty(shape, ndim, "float64");
  double* data = (double*)bytes_of(&values);
  const int64_t count = dlw_tensor_numel(&values);
  for (int64_t i = 0; i < count; i++) {
    data[i] = (double)random_below(17) - (name[0] == 'u' ? 0 : 8);
    if (name[0] == 'f') data[i] = random_below(2 * (uint32_t)count + 9) == 0 ? NAN : data[i] / 4;
  }
  dlw_tensor tensor;
  OK(dlw_tensor_meta(shape, NULL, ndim, dtype(name), values.device, &tensor, NULL));
  const size_t nbytes = (size_t)dlw_tensor_nbytes(&tensor);
  void* block = malloc(nbytes);
  OK(dlw_tensor_wrap(block, nbytes, shape, NULL, ndim, dtype(name), free, block, &tensor, NULL));
  OK(dlw_tensor_copy_from(&tensor, &values, NULL));
  dlw_tensor_release(&values);
  return tensor;
}

static void release_all(dlw_tensor* tensors, size_t count) {
  for (size_t i = 0; i < count; i++) dlw_tensor_release(&tensors[i]);
}

static bool is_close(double actual, double exact) {
  if (!isfinite(exact)) return isnan(exact) ? isnan(actual) : actual == exact;
  return fabs(actual - exact) <= 1e-6 * fmax(1, fabs(exact));
}

static double lesser(double a, double b) { return isnan(a) || a < b ? a : b; }
static double greater(double a, double b) { return isnan(a) || a > b ? a : b; }

/// Each dlw_unary, each dlw_binary, clamp and where, in that order.
enum {
  UNARIES = DLW_UNARY_TANH + 1,
  CLAMP = UNARIES + DLW_BINARY_GE + 1,
  WHERE = CLAMP + 1,
  OPERATIONS = WHERE + 1
};

static double reference(int operation, double a, double b, double c) {
  const double results[OPERATIONS] = {-a,
                                      fabs(a),
                                      floor(a),
                                      ceil(a),
                                      nearbyint(a),
                                      sqrt(a),
                                      exp(a),
                                      log(a),
                                      tanh(a),
                                      a + b,
                                      a - b,
                                      a * b,
                                      a / b,
                                      pow(a, b),
                                      lesser(a, b),
                                      greater(a, b),
                                      a == b,
                                      a != b,
                                      (a < b),
                                      a <= b,
                                      (a > b),
                                      a >= b,
                                      lesser(greater(a, b), c),
                                      a != 0 ? b : c};
  return results[operation];
}

static dlw_tensor apply(int operation, const dlw_tensor* in) {
  const dlw_operand a = {.tensor = in}, b = {.tensor = in + 1}, c = {.tensor = in + 2};
  dlw_tensor out;
  if (operation < UNARIES) {
    OK(dlw_math_unary((dlw_unary)operation, in, NULL, &out, NULL));
  } else if (operation < CLAMP) {
    OK(dlw_math_binary((dlw_binary)(operation - UNARIES), &a, &b, NULL, &out, NULL));
  } else if (operation == CLAMP) {
    OK(dlw_math_clamp(in, &b, &c, NULL, &out, NULL));
  } else {
    dlw_tensor condition;
    OK(dlw_tensor_to(in, dtype("uint1"), false, &condition, NULL));
    OK(dlw_math_where(&condition, &b, &c, NULL, &out, NULL));
    dlw_tensor_release(&condition);
  }
  return out;
}

TEST(math_elementwise_kernels_equal_plain_loops) {
  for (size_t trial = 0; trial < COUNT(WORK_DTYPES) * COUNT(LENGTHS); trial++) {
    const int64_t length = LENGTHS[trial / COUNT(WORK_DTYPES)];
    const char* name = WORK_DTYPES[trial % COUNT(WORK_DTYPES)];
    for (int operation = 0; operation < OPERATIONS; operation++) {
      dlw_tensor all[4];
      for (int i = 0; i < 3; i++)
        all[i] = random_tensor(&length, 1, i == 0 && operation == WHERE ? "uint1" : name);
      all[3] = apply(operation, all);
      if (dlw_dtype_equal(all[3].dtype, dtype("uint64")))  // so that what wrapped is negative
        OK(dlw_tensor_bitcast(&all[3], dtype("int64"), NULL));
      const double *a = widen_to_doubles(all), *b = widen_to_doubles(all + 1),
                   *c = widen_to_doubles(all + 2), *out = widen_to_doubles(all + 3);
      for (int64_t i = 0; i < length; i++)
        CHECK(is_close(out[i], reference(operation, a[i], b[i], c[i])));
      release_all(all, COUNT(all));
    }
  }
}

TEST(math_pow_is_close_to_libm_over_the_whole_range) {
  enum { LENGTH = 20000 };
  dlw_tensor all[3] = {empty(SHAPE(LENGTH), "float32"), empty(SHAPE(LENGTH), "float32")};
  float *x = (float*)bytes_of(all), *y = (float*)bytes_of(all + 1);
  random_fill((uint8_t*)x, LENGTH * sizeof *x);
  random_fill((uint8_t*)y, LENGTH * sizeof *y);
  for (int i = 0; i < LENGTH; i++) {
    if (i % 3 == 0) x[i] = 1 + ((float)random_below(2001) - 1000) * 0x1p-23F;
    if (i % 5 != 0) y[i] = ((float)random_below(2001) / 10 - 110) / logf(fabsf(x[i]));
    if (i % 5 == 1) y[i] = roundf(y[i]);
  }
  all[2] = apply(UNARIES + DLW_BINARY_POW, all);
  const float* out = (const float*)bytes_of(all + 2);
  for (int i = 0; i < LENGTH; i++) {
    const double exact = pow((double)x[i], (double)y[i]);
    CHECK(isnan(exact)
              ? isnan(out[i])
              : out[i] == (float)exact || fabs(out[i] - exact) <= 1e-7 * fabs(exact) + 0x1p-149);
  }
  release_all(all, COUNT(all));
}

/// Of `count` values that lie `stride` apart.
static double reduced(dlw_reduction reduction, const double* in, int64_t count, int64_t stride) {
  double sum = 0, squares = 0, least = *in, greatest = *in;
  for (int64_t i = 0; i < count; i++) {
    sum += in[i * stride];
    squares += in[i * stride] * in[i * stride];
    least = lesser(least, in[i * stride]);
    greatest = greater(greatest, in[i * stride]);
  }
  const double n = (double)count;
  const double results[] = {
      sum, sum / n, least, greatest, sqrt((squares - sum * sum / n) / (n - 1)), sqrt(squares)};
  return results[reduction];
}

/// Runs `check` on [outer, length, inner] tensors with sizes around a strip, a group and a tile.
static void each_block(void (*check)(const dlw_tensor*, const double*)) {
  static const int64_t SIZES[] = {1, 2, 3, 7, 8, 9, 12, 17, 63, 64, 65, 1025, 2047, 2049, 4100};
  for (size_t trial = 0; trial < 2 * COUNT(SIZES) * COUNT(SIZES); trial++) {
    const int64_t shape[] = {trial % 2 == 0 ? 1 : 3, SIZES[trial / 2 % COUNT(SIZES)],
                             SIZES[trial / 2 / COUNT(SIZES)]};
    if (shape[0] * shape[1] * shape[2] > 13000) continue;
    dlw_tensor pair[2] = {random_tensor(shape, 3, WORK_DTYPES[random_below(COUNT(WORK_DTYPES))])};
    if (random_below(4) == 0) OK(dlw_tensor_flip(pair, random_below(3), NULL));
    if (random_below(4) == 0) OK(dlw_tensor_transpose(pair, random_below(2), 2, NULL));
    pair[1] = dlw_tensor_retain(pair);
    check(pair, widen_to_doubles(pair + 1));
    release_all(pair, 2);
  }
}

/// Where the line along the middle axis starts that has number `line`.
static int64_t start_of(const dlw_tensor* tensor, int64_t line) {
  const int64_t inner = tensor->shape[2];
  return line / inner * inner * tensor->shape[1] + line % inner;
}

static void check_reductions(const dlw_tensor* tensor, const double* in) {
  for (dlw_reduction reduction = 0; reduction <= DLW_REDUCTION_NORM; reduction++) {
    dlw_tensor result;
    const dlw_reduce_options options = {.axes = LIST(1), .axis_count = 1};
    OK(dlw_math_reduce(reduction, tensor, &options, &result, NULL));
    const double* out = widen_to_doubles(&result);
    for (int64_t i = 0; i < tensor->shape[0] * tensor->shape[2]; i++) {
      const double* line = in + start_of(tensor, i);
      CHECK(is_close(out[i], reduced(reduction, line, tensor->shape[1], tensor->shape[2])));
    }
    dlw_tensor_release(&result);
  }
}

TEST(math_reductions_equal_plain_loops) { each_block(check_reductions); }

static void check_lines(const dlw_tensor* tensor, const double* in) {
  const int64_t length = tensor->shape[1], inner = tensor->shape[2];
  dlw_tensor all[4] = {random_tensor(tensor->shape, 2, "uint2")};
  OK(dlw_math_cumsum(tensor, 1, all + 1, NULL));
  OK(dlw_math_normalize(tensor, 1, NULL, all + 2, NULL));
  OK(dlw_math_mean_pool(tensor, all, all + 3, NULL));
  const double *mask = widen_to_doubles(all), *sums = widen_to_doubles(all + 1);
  const double *units = widen_to_doubles(all + 2), *means = widen_to_doubles(all + 3);
  for (int64_t i = 0; i < tensor->shape[0] * inner; i++) {
    int64_t at = start_of(tensor, i);
    const double divisor = greater(reduced(DLW_REDUCTION_NORM, in + at, length, inner), 1e-12);
    double sum = 0, weighted = 0, weight = 0;
    for (int64_t j = 0; j < length; j++, at += inner) {
      sum += in[at];
      weighted += in[at] * mask[i / inner * length + j];
      weight += mask[i / inner * length + j];
      CHECK(is_close(sums[at], sum) && is_close(units[at], in[at] / divisor));
    }
    CHECK(is_close(means[i], weighted / fmax(weight, 1e-9)));
  }
  release_all(all, COUNT(all));
}

TEST(math_cumsum_normalize_and_mean_pool_equal_plain_loops) { each_block(check_lines); }

static void check_nonzero(const dlw_tensor* tensor, const double* in) {
  dlw_tensor result;
  OK(dlw_math_nonzero(tensor, &result, NULL));
  const int32_t* row = (const int32_t*)bytes_of(&result);
  const int32_t* end = row + dlw_tensor_numel(&result);
  for (int64_t i = 0; i < dlw_tensor_numel(tensor); i++) {
    if (in[i] == 0) continue;
    CHECK(row < end && row[1] < tensor->shape[1] && row[2] < tensor->shape[2]);
    CHECK((row[0] * tensor->shape[1] + row[1]) * tensor->shape[2] + row[2] == i);
    row += 3;
  }
  CHECK(row == end);
  dlw_tensor_release(&result);
}

TEST(math_nonzero_lists_every_index_in_order) { each_block(check_nonzero); }

TEST(math_arange_spans_all_of_int64) {
  const dlw_scalar start = {DLW_SCALAR_INT, .as.integer = INT64_MAX};
  const dlw_scalar stop = {DLW_SCALAR_INT, .as.integer = INT64_MIN};
  dlw_tensor result;
  OK(dlw_math_arange(&start, &stop, &stop, NULL, &result, NULL));
  CHECK(result.shape[0] == 2);
  CHECK_LIST(bytes_of(&result), INT64_MAX, -1);
  dlw_tensor_release(&result);
  const dlw_scalar step = {DLW_SCALAR_INT, .as.integer = -1};
  CHECK(dlw_math_arange(&start, &stop, &step, NULL, &result, NULL) == DLW_OVERFLOW);
}

#define INVALID(call) CHECK((call) == DLW_INVALID)

TEST(math_refuses_bad_arguments_and_writes_nothing) {
  dlw_tensor all[] = {empty(SHAPE(1, 1, 1), "float32"), empty(SHAPE(1, 1), "bool")};
  const dlw_tensor *tensor = all, *mask = all + 1;
  const dlw_operand a = {.tensor = tensor}, zero = {0};
  const dlw_operand odd[] = {{.scalar.kind = (dlw_scalar_kind)9},
                             {.scalar = {DLW_SCALAR_INT, .as.integer = 2}, .is_bool = true}};
  const dlw_elementwise_options no_dtype = {.dtype = {99, 8, 1}};
  dlw_tensor out = {.ndim = -1};

  INVALID(dlw_math_unary((dlw_unary)-1, tensor, NULL, &out, NULL));
  INVALID(dlw_math_unary(DLW_UNARY_ABS, NULL, NULL, &out, NULL));
  INVALID(dlw_math_unary(DLW_UNARY_ABS, tensor, NULL, NULL, NULL));
  INVALID(dlw_math_unary(DLW_UNARY_ABS, tensor, &no_dtype, &out, NULL));
  INVALID(dlw_math_binary((dlw_binary)13, &a, &a, NULL, &out, NULL));
  INVALID(dlw_math_binary(DLW_BINARY_ADD, NULL, &a, NULL, &out, NULL));
  INVALID(dlw_math_binary(DLW_BINARY_POW, &a, NULL, NULL, &out, NULL));
  INVALID(dlw_math_binary(DLW_BINARY_ADD, &zero, &zero, NULL, &out, NULL));
  INVALID(dlw_math_binary(DLW_BINARY_ADD, &a, odd, NULL, &out, NULL));
  INVALID(dlw_math_binary(DLW_BINARY_ADD, &a, odd + 1, NULL, &out, NULL));
  INVALID(dlw_math_where(NULL, &a, &a, NULL, &out, NULL));
  INVALID(dlw_math_where(mask, NULL, &a, NULL, &out, NULL));
  INVALID(dlw_math_where(mask, &a, NULL, NULL, &out, NULL));
  INVALID(dlw_math_clamp(NULL, &a, &a, NULL, &out, NULL));
  INVALID(dlw_math_clamp(tensor, NULL, NULL, NULL, &out, NULL));

  const dlw_reduce_options bad[] = {{.axis_count = 1},
                                    {.axes = LIST(0), .axis_count = -1},
                                    {.has_correction = true, .correction = NAN}};
  for (size_t i = 0; i < COUNT(bad); i++)
    INVALID(dlw_math_reduce(DLW_REDUCTION_STD, tensor, bad + i, &out, NULL));
  INVALID(dlw_math_reduce((dlw_reduction)6, tensor, NULL, &out, NULL));
  INVALID(dlw_math_reduce(DLW_REDUCTION_SUM, NULL, NULL, &out, NULL));
  INVALID(dlw_math_reduce(DLW_REDUCTION_SUM, tensor, NULL, NULL, NULL));
  INVALID(dlw_math_cumsum(NULL, 0, &out, NULL));
  INVALID(dlw_math_cumsum(tensor, 0, NULL, NULL));
  CHECK(dlw_math_cumsum(tensor, INT64_MIN, &out, NULL) == DLW_RANGE);
  INVALID(dlw_math_nonzero(NULL, &out, NULL));
  INVALID(dlw_math_nonzero(tensor, NULL, NULL));
  INVALID(dlw_math_arange(NULL, NULL, NULL, NULL, &out, NULL));
  INVALID(dlw_math_arange(NULL, &odd->scalar, NULL, NULL, &out, NULL));
  INVALID(dlw_math_arange(NULL, &zero.scalar, NULL, NULL, NULL, NULL));
  INVALID(dlw_math_normalize(NULL, 0, NULL, &out, NULL));
  INVALID(dlw_math_normalize(tensor, 0, NULL, NULL, NULL));
  INVALID(dlw_math_normalize(tensor, 0, &(dlw_normalize_options){true, NAN}, &out, NULL));
  INVALID(dlw_math_mean_pool(NULL, mask, &out, NULL));
  INVALID(dlw_math_mean_pool(tensor, NULL, &out, NULL));
  INVALID(dlw_math_mean_pool(tensor, mask, NULL, NULL));
  CHECK(out.ndim == -1);
  release_all(all, COUNT(all));
}
