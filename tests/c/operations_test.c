#include <math.h>
#include <stdio.h>

#include "check.h"
#include "core/text.h"

static void count_release(void* context) { ++*(int*)context; }

TEST(a_wrapped_buffer_is_shared_and_released_once) {
  float values[] = {0, 1, 2, 3, 4, 5};
  int releases = 0;
  dlw_tensor t;
  dlw_scalar value;
  CHECK(dlw_tensor_wrap(values, sizeof values - 1, LIST(2, 3), NULL, 2, dtype("float32"),
                        count_release, &releases, &t, NULL) == DLW_RANGE);
  CHECK(dlw_tensor_wrap(NULL, 24, LIST(2, 3), NULL, 2, dtype("float32"), count_release, &releases,
                        &t, NULL) == DLW_INVALID);
  OK(dlw_tensor_wrap(values, sizeof values, LIST(2, 3), LIST(3, -1), 2, dtype("float32"),
                     count_release, &releases, &t, NULL));
  values[5] = 9;
  OK(dlw_tensor_get(&t, SHAPE(1, 0), &value, NULL));
  dlw_tensor view = dlw_tensor_retain(&t);
  dlw_tensor_release(&t);
  CHECK(value.as.real == 9 && releases == 0);
  dlw_tensor_release(&view);
  CHECK(releases == 1);
  OK(dlw_tensor_wrap(values, sizeof values, LIST(6), NULL, 1, dtype("float32"), NULL, NULL, &t,
                     NULL));
  dlw_tensor_release(&t);
}

static void check_take(const char* name, int64_t axis) {
  dlw_tensor t = empty(SHAPE(1 + random_below(9), 1 + random_below(9), 1 + random_below(40)), name);
  random_fill(bytes_of(&t), (size_t)dlw_tensor_nbytes(&t));
  OK(dlw_tensor_transpose(&t, random_below(3), random_below(3), NULL));
  OK(dlw_tensor_flip(&t, random_below(3), NULL));
  int64_t positions[5];
  for (size_t i = 0; i < COUNT(positions); i++)
    positions[i] = -1 - (int64_t)random_below((uint32_t)t.shape[axis]);
  dlw_tensor indices;
  dlw_tensor taken;
  OK(dlw_tensor_wrap(positions, sizeof positions, LIST(5), NULL, 1, dtype("int64"), NULL, NULL,
                     &indices, NULL));
  OK(dlw_tensor_take(&t, &indices, axis, &taken, NULL));
  for (int64_t i = 0; i < 5; i++) {
    dlw_tensor actual = taken;
    dlw_tensor expected = t;
    bool same = false;
    OK(dlw_tensor_select(&actual, axis, i, NULL));
    OK(dlw_tensor_select(&expected, axis, positions[i], NULL));
    OK(dlw_tensor_equals(&actual, &expected, &same, NULL));
    CHECK(same);
  }
  dlw_tensor_release(&t);
  dlw_tensor_release(&indices);
  dlw_tensor_release(&taken);
}

TEST(take_equals_a_select_for_each_index) {
  const char* names[] = {"uint1",   "int4",    "int3x3", "bool",
                         "float16", "float32", "int64",  "complex128"};
  for (size_t i = 0; i < COUNT(names) * 30; i++) check_take(names[i / 30], (int64_t)i % 3);
}

TEST(comparisons_see_the_last_element_of_a_large_tensor) {
  dlw_tensor a;
  dlw_tensor b;
  bool same = false;
  bool close = false;
  OK(dlw_tensor_zeros(SHAPE(3, 5001), dtype("float16"), &a, NULL));
  OK(dlw_tensor_clone(&a, &b, NULL));
  OK(dlw_tensor_set(&b, SHAPE(-1, -1), &(dlw_scalar){.as.real = 0.25}, NULL));
  OK(dlw_tensor_equals(&a, &b, &same, NULL));
  OK(dlw_tensor_all_close(&a, &b, 0, 0.25, &close, NULL));
  CHECK(!same && close);
  OK(dlw_tensor_all_close(&a, &b, 0.5, 0, &close, NULL));
  CHECK(!close && dlw_tensor_all_close(&a, &b, NAN, 0, &close, NULL) == DLW_INVALID);
  dlw_tensor_release(&a);
  dlw_tensor_release(&b);
}

TEST(text_is_formatted_as_by_libc) {
#define FORMAT "%s|%.3s|%d|%u|%zu|%lld|%llu|%d"
#define VALUES                                                             \
  "text", "longer", INT32_MIN, UINT32_MAX, SIZE_MAX, (long long)INT64_MIN, \
      (unsigned long long)UINT64_MAX, 0
  for (size_t size = 1; size < 128; size++) {
    char actual[128];
    char expected[128];
    (void)snprintf(expected, size, FORMAT, VALUES);
    CHECK(dlw_text_format(actual, size, FORMAT, VALUES) == strlen(expected));
    CHECK(strcmp(actual, expected) == 0);
  }
}
