// The export behind search().
#include "dlw/math.h"
#include "wasm/export.h"

DLW_EXPORT(search, const dlw_tensor* queries, const dlw_tensor* vectors,
           const dlw_search_options* options, dlw_matches* matches) {
  return dlw_math_search(queries, vectors, options, matches, error);
}
