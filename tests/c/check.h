// A small test harness. The first failed check ends the program.
#ifndef DLW_TESTS_CHECK_H_
#define DLW_TESTS_CHECK_H_

#include <string.h>

#include "dlw/dlw.h"

void register_test(const char* name, void (*run)(void));
_Noreturn void fail_check(const char* file, int line, const char* condition);
/// Passes a public function's status on. A whole run lists those that gave any but DLW_OK.
dlw_status note_status(const char* function, dlw_status status);

/// Defines a test. It fails too if it leaves a storage alive.
#define TEST(name)                                                                               \
  static void name(void);                                                                        \
  __attribute__((constructor)) static void register_##name(void) { register_test(#name, name); } \
  static void name(void)

#define CHECK(condition) ((condition) ? (void)0 : fail_check(__FILE__, __LINE__, #condition))
#define OK(call) CHECK((call) == DLW_OK)

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define LIST(...) ((const int64_t[]){__VA_ARGS__})
/// A list and its length, as two arguments.
#define SHAPE(...) LIST(__VA_ARGS__), (int32_t)COUNT(LIST(__VA_ARGS__))
#define CHECK_LIST(actual, ...) \
  CHECK(memcmp(actual, LIST(__VA_ARGS__), sizeof LIST(__VA_ARGS__)) == 0)

DLDataType dtype(const char* name);
dlw_tensor empty(const int64_t* shape, int32_t ndim, const char* dtype_name);
/// The first byte of a tensor's first element.
uint8_t* bytes_of(const dlw_tensor* tensor);
/// Replaces a tensor by a row-major float64 copy, and gives its values.
const double* widen_to_doubles(dlw_tensor* tensor);

/// Seeded anew for each test.
uint32_t random_below(uint32_t end);
void random_fill(uint8_t* bytes, size_t count);

static inline unsigned bit_at(const uint8_t* bytes, int64_t bit) {
  return (unsigned)bytes[bit / 8] >> bit % 8 & 1U;
}

static inline void set_bit(uint8_t* bytes, int64_t bit, unsigned value) {
  bytes[bit / 8] = (uint8_t)((bytes[bit / 8] & ~(1U << bit % 8)) | value << bit % 8);
}

#endif  // DLW_TESTS_CHECK_H_
