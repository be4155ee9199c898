#include "error.h"

#include "text.h"

void dlw_error_format(dlw_error* error, const char* format, ...) {
  if (error == NULL) return;
  va_list arguments;
  va_start(arguments, format);
  dlw_text_format_list(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
}

void dlw_error_null(dlw_error* error, const char* name) {
  dlw_error_format(error, "%s is NULL", name);
}

dlw_list_text dlw_list_format(const int64_t* values, int32_t count) {
  enum { LONGEST_ITEM = sizeof ", -9223372036854775808, ...]" };
  dlw_list_text list = {"["};
  size_t length = 1;
  int32_t i = 0;
  for (; i < count && length + LONGEST_ITEM <= sizeof list.text; i++) {
    length += dlw_text_format(list.text + length, sizeof list.text - length, "%s%" PRId64,
                              i > 0 ? ", " : "", values[i]);
  }
  dlw_text_format(list.text + length, sizeof list.text - length, "%s]", i < count ? ", ..." : "");
  return list;
}
