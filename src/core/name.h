// Pieces of the dtype and device parsers.
#ifndef DLW_SRC_CORE_NAME_H_
#define DLW_SRC_CORE_NAME_H_

#include <stddef.h>
#include <stdint.h>

/// The rest of `text` after `word` in any ASCII letter case, or NULL. `word` is in lower case.
__attribute__((nonnull)) static inline const char* dlw_skip_word(const char* text,
                                                                 const char* word) {
  for (; *word != '\0'; text++, word++) {
    const int lower = *text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text;
    if (lower != *word) return NULL;
  }
  return text;
}

/// The rest of `text` after a decimal number of up to 10 digits with no leading zero, or NULL.
static inline const char* dlw_skip_number(const char* text, int64_t* out) {
  int digits = 0;
  for (*out = 0; digits < 10 && text[digits] >= '0' && text[digits] <= '9'; digits++) {
    *out = *out * 10 + (text[digits] - '0');
  }
  return digits == 0 || (digits > 1 && text[0] == '0') ? NULL : text + digits;
}

#endif  // DLW_SRC_CORE_NAME_H_
