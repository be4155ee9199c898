// Checks that a public function refuses its arguments.
#ifndef DLW_TESTS_REFUSALS_H_
#define DLW_TESTS_REFUSALS_H_

#include "check.h"

/// Calls `function` with a dlw_error after the arguments, which must get a message.
#define REFUSED(status, function, ...) \
  CHECK(function(__VA_ARGS__, blank_error()) == (status) && has_message())
#define INVALID(function, ...) REFUSED(DLW_INVALID, function, __VA_ARGS__)

static dlw_error refusal;

static inline dlw_error* blank_error(void) {
  refusal.message[0] = '\0';
  return &refusal;
}

static inline bool has_message(void) { return refusal.message[0] != '\0'; }

#endif  // DLW_TESTS_REFUSALS_H_
