// Numbers and names as text. libc's printf would be an eighth of the core module.
#ifndef DLW_SRC_CORE_TEXT_H_
#define DLW_SRC_CORE_TEXT_H_

#include <stdarg.h>

#include "dlw/dlw.h"

/// As vsnprintf(), for %s, %.64s and its like, and %d, %i and %u of any size. Returns the length
/// of what it wrote, which is less than `size`.
size_t dlw_text_format_list(char* out, size_t size, const char* format, va_list arguments);
size_t dlw_text_format(char* out, size_t size, const char* format, ...)
    __attribute__((format(printf, 3, 4)));

/// Writes `value` as JS does, which does it for the module.
#ifdef DLW_MODULE
__attribute__((import_module("env"), import_name("spell_real")))
#endif
void dlw_text_spell_real(double value, dlw_name* out);

#endif  // DLW_SRC_CORE_TEXT_H_
