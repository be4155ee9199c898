#include "plane.h"

dlw_plane_kernel* dlw_plane_choose(dlw_plane* plane) {
  if (plane->out_column != (ptrdiff_t)plane->size) return dlw_plane_copy;
  if (plane->in_column == 0 && plane->columns >= DLW_SHORT_LINE_ELEMENTS) return dlw_plane_fill;
  dlw_plane_kernel* kernel = dlw_plane_choose_transpose(plane);
  if (kernel == NULL) kernel = dlw_plane_choose_interleave(plane);
  return kernel != NULL ? kernel : dlw_plane_copy;
}
