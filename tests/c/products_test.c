// matmul and search against plain loops, at sizes around every tile and unroll.
#include <math.h>

#include "check.h"
#include "dlw/math.h"

static const char* const DTYPES[] = {"float32", "float64", "float16", "int8",
                                     "uint8",   "int4",    "uint1"};

/// Small whole numbers, so that every sum is exact. Some are laid out by columns.
static dlw_tensor random_matrix(int64_t rows, int64_t columns, const char* name) {
  const bool by_columns = random_below(3) == 0;
  dlw_tensor bytes =
      empty(LIST(by_columns ? columns : rows, by_columns ? rows : columns), 2, "int8");
  random_fill(bytes_of(&bytes), (size_t)(rows * columns));
  dlw_tensor matrix;
  OK(dlw_tensor_to(&bytes, dtype(name), false, &matrix, NULL));
  dlw_tensor_release(&bytes);
  if (by_columns) dlw_tensor_reverse_axes(&matrix);
  return matrix;
}

TEST(matmul_equals_a_plain_loop) {
  for (int round = 0; round < 600; round++) {
    const int64_t m = 1 + random_below(10);
    const int64_t k = 1 + random_below(round % 50 == 0 ? 300 : 20);
    const int64_t n = 1 + random_below(18);
    dlw_tensor t[3] = {random_matrix(m, k, DTYPES[random_below(COUNT(DTYPES))]),
                       random_matrix(k, n, DTYPES[random_below(COUNT(DTYPES))])};
    OK(dlw_math_matmul(&t[0], &t[1], &t[2], NULL));
    const double* a = widen_to_doubles(&t[0]);
    const double* b = widen_to_doubles(&t[1]);
    const double* product = widen_to_doubles(&t[2]);
    for (int64_t at = 0; at < m * n; at++) {
      double sum = 0;
      for (int64_t i = 0; i < k; i++) sum += a[at / n * k + i] * b[i * n + at % n];
      CHECK(product[at] == sum);
    }
    for (size_t i = 0; i < COUNT(t); i++) dlw_tensor_release(&t[i]);
  }
}

static double score_of(dlw_metric metric, const double* a, const double* b, int64_t depth) {
  double dot = 0;
  double squares[2] = {0};
  for (int64_t i = 0; i < depth; i++) {
    dot += a[i] * b[i];
    squares[0] += a[i] * a[i];
    squares[1] += b[i] * b[i];
  }
  const double distance = squares[0] + squares[1] - 2 * dot;
  if (metric == DLW_METRIC_COSINE) return dot == 0 ? 0 : dot / sqrt(squares[0] * squares[1]);
  return metric == DLW_METRIC_DOT ? dot : metric == DLW_METRIC_L2 ? sqrt(distance) : distance;
}

TEST(search_scores_equal_a_plain_loop) {
  for (int round = 0; round < 600; round++) {
    const dlw_metric metric = (dlw_metric)(round % 4);
    const bool is_bits = metric == DLW_METRIC_HAMMING;
    const int64_t count = 1 + random_below(10);
    const int64_t rows = 1 + random_below(11);
    const int64_t depth =
        is_bits ? (1 + random_below(120)) * (1 + 7 * random_below(2)) : 1 + random_below(34);
    dlw_tensor queries =
        random_matrix(count, depth, is_bits ? "uint1" : DTYPES[random_below(COUNT(DTYPES))]);
    dlw_tensor vectors =
        random_matrix(rows, depth, is_bits ? "uint1" : DTYPES[random_below(COUNT(DTYPES))]);
    dlw_matches found;
    OK(dlw_math_search(&queries, &vectors, &(dlw_search_options){.k = rows, .metric = metric},
                       &found, NULL));
    const double* a = widen_to_doubles(&queries);
    const double* b = widen_to_doubles(&vectors);
    const double* scores = widen_to_doubles(&found.scores);
    const double* indices = widen_to_doubles(&found.indices);
    for (int64_t at = 0; at < count * rows; at++) {
      const double expected =
          score_of(metric, a + at / rows * depth, b + (int64_t)indices[at] * depth, depth);
      CHECK(fabs(scores[at] - expected) <= 1e-6 * fabs(expected));
      if (at % rows == 0) continue;
      const double gain = (scores[at] - scores[at - 1]) * (metric >= DLW_METRIC_L2 ? -1 : 1);
      CHECK(gain < 0 || (gain == 0 && indices[at] > indices[at - 1]));
    }
    dlw_tensor_release(&queries);
    dlw_tensor_release(&vectors);
    dlw_tensor_release(&found.scores);
    dlw_tensor_release(&found.indices);
  }
}

static void check_batch(dlw_tensor queries, dlw_tensor vectors, dlw_search_options options) {
  dlw_matches all;
  OK(dlw_math_search(&queries, &vectors, &options, &all, NULL));
  const size_t nbytes = (size_t)options.k * sizeof(float);
  for (int64_t i = 0; i < queries.shape[0]; i++) {
    dlw_tensor query = queries;
    query.offset += i * queries.strides[0];
    query.shape[0] = 1;
    dlw_matches own;
    OK(dlw_math_search(&query, &vectors, &options, &own, NULL));
    CHECK(memcmp(bytes_of(&own.scores), bytes_of(&all.scores) + (size_t)i * nbytes, nbytes) == 0);
    CHECK(memcmp(bytes_of(&own.indices), bytes_of(&all.indices) + (size_t)i * nbytes, nbytes) == 0);
    dlw_tensor_release(&own.scores);
    dlw_tensor_release(&own.indices);
  }
  dlw_tensor* made[] = {&queries, &vectors, &all.scores, &all.indices};
  for (size_t i = 0; i < COUNT(made); i++) dlw_tensor_release(made[i]);
}

TEST(search_gives_a_bundle_of_queries_what_each_gets_alone) {
  // Queries, rows and bits, around the sizes from which tables are used, and around their passes.
  static const int64_t SIZES[][3] = {{19, 1024, 48},  {20, 1024, 48}, {21, 1025, 49},
                                     {32, 1026, 88},  {33, 1027, 96}, {53, 4097, 64},
                                     {84, 1024, 104}, {20, 1024, 600}};
  for (size_t i = 0; i < COUNT(SIZES); i++) {
    const int64_t* size = SIZES[i];
    check_batch(random_matrix(size[0], size[2], "uint1"), random_matrix(size[1], size[2], "uint1"),
                (dlw_search_options){.k = i == 2 ? size[1] : 5, .metric = DLW_METRIC_HAMMING});
  }
  for (int64_t depth = 7; depth < 26; depth++) {
    const int64_t rows = 1 + random_below(9);
    check_batch(random_matrix(3 + depth % 7, depth, depth % 3 ? "int8" : "uint8"),
                random_matrix(rows, depth, depth % 2 ? "int8" : "uint8"),
                (dlw_search_options){.k = rows, .metric = (dlw_metric)random_below(3)});
  }
}

TEST(matmul_and_search_check_their_arguments) {
  dlw_tensor table = random_matrix(12, 12, "float32");
  dlw_tensor out;
  dlw_matches found;
  CHECK(dlw_math_matmul(NULL, &table, &out, NULL) == DLW_INVALID);
  CHECK(dlw_math_matmul(&table, NULL, &out, NULL) == DLW_INVALID);
  CHECK(dlw_math_matmul(&table, &table, NULL, NULL) == DLW_INVALID);
  CHECK(dlw_math_search(NULL, &table, NULL, &found, NULL) == DLW_INVALID);
  CHECK(dlw_math_search(&table, NULL, NULL, &found, NULL) == DLW_INVALID);
  CHECK(dlw_math_search(&table, &table, NULL, NULL, NULL) == DLW_INVALID);
  const dlw_search_options bad[] = {{.k = -1}, {.metric = (dlw_metric)9}, {.mask = &table}};
  for (size_t i = 0; i < COUNT(bad); i++)
    CHECK(dlw_math_search(&table, &table, &bad[i], &found, NULL) == DLW_INVALID);
  OK(dlw_math_search(&table, &table, NULL, &found, NULL));
  CHECK_LIST(found.indices.shape, 12, 10);
  dlw_tensor_release(&found.scores);
  dlw_tensor_release(&found.indices);
  dlw_tensor_release(&table);
}
