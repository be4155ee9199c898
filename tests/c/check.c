#include "check.h"

#include <stdio.h>
#include <stdlib.h>

static struct {
  const char* name;
  void (*run)(void);
} tests[1024];
static size_t test_count;
static uint32_t seed;
static const char* refusers[1024];
static size_t refuser_count;

void register_test(const char* name, void (*run)(void)) {
  CHECK(test_count < COUNT(tests));
  tests[test_count].name = name;
  tests[test_count++].run = run;
}

void fail_check(const char* file, int line, const char* condition) {
  (void)fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
  exit(1);
}

dlw_status note_status(const char* function, dlw_status status) {
  if (status == DLW_OK) return status;
  for (size_t i = 0; i < refuser_count; i++) {
    if (strcmp(refusers[i], function) == 0) return status;
  }
  CHECK(refuser_count < COUNT(refusers));
  refusers[refuser_count++] = function;
  return status;
}

DLDataType dtype(const char* name) {
  DLDataType result;
  OK(dlw_dtype_parse(name, &result, NULL));
  return result;
}

dlw_tensor empty(const int64_t* shape, int32_t ndim, const char* dtype_name) {
  dlw_tensor tensor;
  OK(dlw_tensor_empty(shape, NULL, ndim, dtype(dtype_name), &tensor, NULL));
  return tensor;
}

uint8_t* bytes_of(const dlw_tensor* tensor) {
  void* data;
  OK(dlw_tensor_data_ptr(tensor, &data, NULL));
  return data;
}

const double* widen_to_doubles(dlw_tensor* tensor) {
  dlw_tensor wide;
  OK(dlw_tensor_to(tensor, dtype("float64"), false, &wide, NULL));
  dlw_tensor_release(tensor);
  *tensor = wide;
  return (const double*)bytes_of(tensor);
}

uint32_t random_below(uint32_t end) {
  seed = seed * 1664525 + 1013904223;
  return (uint32_t)((uint64_t)seed * end >> 32);
}

void random_fill(uint8_t* bytes, size_t count) {
  for (size_t i = 0; i < count; i++) bytes[i] = (uint8_t)random_below(256);
}

/// An argument runs only the tests with that text in their name.
int main(int argc, char** argv) {
  size_t passed = 0;
  printf("size_t has %zu bits\n", sizeof(size_t) * 8);
  for (size_t i = 0; i < test_count; i++) {
    if (argc > 1 && strstr(tests[i].name, argv[1]) == NULL) continue;
    printf("%s\n", tests[i].name);
    seed = 1;
    tests[i].run();
    CHECK(dlw_memory_get_stats().live_storages == 0);
    passed++;
  }
  for (size_t i = 0; argc == 1 && i < refuser_count; i++) printf("refused by %s\n", refusers[i]);
  printf("%zu passed, 0 failed\n", passed);
  return 0;
}
