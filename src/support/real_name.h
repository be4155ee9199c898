// A float, for a message.
#ifndef DLW_SRC_SUPPORT_REAL_NAME_H_
#define DLW_SRC_SUPPORT_REAL_NAME_H_

#include "core/text.h"

static inline dlw_name dlw_real_name(double value) {
  dlw_name name;
  dlw_text_spell_real(value, &name);
  return name;
}

#endif  // DLW_SRC_SUPPORT_REAL_NAME_H_
