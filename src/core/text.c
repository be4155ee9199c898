#include "text.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

#include "name.h"

typedef struct writer {
  char* next;
  char* last;  ///< Kept for the NUL.
} writer;

static void write_character(writer* out, char character) {
  if (out->next < out->last) *out->next++ = character;
}

static void write_digits(writer* out, uint64_t value) {
  if (value >= 10) write_digits(out, value / 10);
  write_character(out, (char)('0' + value % 10));
}

/// Passes a conversion's "z", "l" or "ll", if it has one. Returns the size of its argument.
static size_t skip_length(const char** format) {
  const char* const length = *format;
  if (length[0] != 'z' && length[0] != 'l') return sizeof(int);
  const bool is_doubled = length[1] == 'l';
  *format += is_doubled ? 2 : 1;
  if (is_doubled) return sizeof(long long);
  return length[0] == 'z' ? sizeof(size_t) : sizeof(long);
}

/// Writes one conversion, from after its '%'. Returns the rest of the format.
static const char* write_argument(writer* out, const char* format, va_list* arguments) {
  int64_t longest = INT32_MAX;
  if (*format == '.') format = dlw_skip_number(format + 1, &longest);
  if (*format == 's') {
    const char* text = va_arg(*arguments, const char*);
    for (; longest > 0 && *text != '\0'; longest--) write_character(out, *text++);
    return format + 1;
  }
  const bool is_wide = skip_length(&format) == sizeof(int64_t);
  assert(*format == 'd' || *format == 'i' || *format == 'u');
  const bool is_signed = *format != 'u';
  int64_t value = is_wide ? va_arg(*arguments, int64_t) : va_arg(*arguments, uint32_t);
  if (is_signed && !is_wide) value = (int32_t)value;
  const bool is_negative = is_signed && value < 0;
  if (is_negative) write_character(out, '-');
  write_digits(out, is_negative ? -(uint64_t)value : (uint64_t)value);
  return format + 1;
}

size_t dlw_text_format_list(char* out, size_t size, const char* format, va_list arguments) {
  writer text = {out, out + size - 1};
  va_list rest;
  va_copy(rest, arguments);
  while (*format != '\0') {
    if (*format == '%') {
      format = write_argument(&text, format + 1, &rest);
    } else {
      write_character(&text, *format++);
    }
  }
  va_end(rest);
  *text.next = '\0';
  return (size_t)(text.next - out);
}

size_t dlw_text_format(char* out, size_t size, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const size_t length = dlw_text_format_list(out, size, format, arguments);
  va_end(arguments);
  return length;
}

#ifndef DLW_MODULE
void dlw_text_spell_real(double value, dlw_name* out) {
  if (isnan(value)) {
    *out = (dlw_name){"NaN"};
  } else if (isinf(value)) {
    *out = value > 0 ? (dlw_name){"Infinity"} : (dlw_name){"-Infinity"};
  } else {
    (void)snprintf(out->text, sizeof out->text, "%.16g", value);
  }
}
#endif
