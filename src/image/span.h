// A run of pixels along one axis.
#ifndef DLW_SRC_IMAGE_SPAN_H_
#define DLW_SRC_IMAGE_SPAN_H_

#include "kernels/kernel.h"

/// The pixels from `first` up to, not including, `end`.
typedef struct dlw_span {
  int64_t first, end;
} dlw_span;

static inline int64_t dlw_span_size(dlw_span span) { return span.end - span.first; }

/// The part of `span` inside `bounds`. If there is none, an empty span inside them.
static inline dlw_span dlw_span_clip(dlw_span span, dlw_span bounds) {
  const int64_t first = DLW_MIN(DLW_MAX(span.first, bounds.first), bounds.end);
  return (dlw_span){first, DLW_MAX(DLW_MIN(span.end, bounds.end), first)};
}

#endif  // DLW_SRC_IMAGE_SPAN_H_
