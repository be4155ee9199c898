// Reporting a failure.
#ifndef DLW_SRC_CORE_ERROR_H_
#define DLW_SRC_CORE_ERROR_H_

#include <inttypes.h>

#include "dlw/dlw.h"

/// The formats are those of dlw_text_format().
void dlw_error_format(dlw_error* error, const char* format, ...)
    __attribute__((format(printf, 2, 3), cold));

/// Says that the argument `name` is NULL.
void dlw_error_null(dlw_error* error, const char* name) __attribute__((cold));

/// Writes the message and yields `status`. A macro, so that analyzers see the status go through.
#define DLW_FAIL(error, status, ...) (dlw_error_format(error, __VA_ARGS__), status)

/// Returns from the calling function unless `call` gives DLW_OK.
#define DLW_TRY(call)                  \
  do {                                 \
    const dlw_status tried = (call);   \
    if (tried != DLW_OK) return tried; \
  } while (0)

/// Returns DLW_INVALID from the calling function, which has an `error`, if `pointer` is NULL.
#define DLW_REQUIRE(pointer) \
  DLW_TRY((pointer) != NULL ? DLW_OK : (dlw_error_null(error, #pointer), DLW_INVALID))

/// A list of numbers for a message, such as "[2, 3]". A long one ends in "...]".
typedef struct dlw_list_text {
  char text[88];
} dlw_list_text;
dlw_list_text dlw_list_format(const int64_t* values, int32_t count);

#endif  // DLW_SRC_CORE_ERROR_H_
