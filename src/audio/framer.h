// Cuts samples into windowed frames, four at a time.
#ifndef DLW_SRC_AUDIO_FRAMER_H_
#define DLW_SRC_AUDIO_FRAMER_H_

#include "samples.h"
#include "transform.h"

typedef enum dlw_window {
  DLW_WINDOW_HANN = 0,
  DLW_WINDOW_HAMMING = 1,
  DLW_WINDOW_POVEY = 2,
  DLW_WINDOW_RECTANGULAR = 3,
} dlw_window;

/// What frames do at the ends of a clip.
typedef enum dlw_edges {
  DLW_EDGES_INSIDE = 0,   ///< They stay inside it.
  DLW_EDGES_ZEROS = 1,    ///< They are centered on their times, and see zeros outside.
  DLW_EDGES_REFLECT = 2,  ///< Or its reflection in its first and last samples.
  DLW_EDGES_KALDI = 3,    ///< They are centered on each hop, and see it mirrored at its very ends.
} dlw_edges;

typedef struct dlw_framing {
  int64_t fft_size;
  int64_t length;  ///< Of a frame. Zeros follow it up to `fft_size`.
  int64_t hop;
  dlw_edges edges;
  dlw_window window;
  int64_t window_length;  ///< It lies in the middle of the frame.
  bool is_symmetric;      ///< Or periodic.
  const dlw_tensor* window_samples;
  double gain;
  bool removes_mean;
  double preemphasis;
} dlw_framing;

dlw_status dlw_framing_validate(const dlw_framing* framing, dlw_error* error);

typedef enum dlw_default_hop { DLW_HOP_QUARTER_FFT, DLW_HOP_HALF_WINDOW } dlw_default_hop;
/// PyTorch's framing, checked.
dlw_status dlw_framing_of_stft(const dlw_stft_options* options, dlw_default_hop default_hop,
                               dlw_framing* out, dlw_error* error);
/// The frames of `length` samples. DLW_RANGE if they are too few to reflect, or for one frame.
dlw_status dlw_framing_count(const dlw_framing* framing, int64_t length, int64_t* out,
                             dlw_error* error);

typedef struct dlw_framer {
  const dlw_framing* framing;
  dlw_transform transform;
  float* window;   ///< As long as a frame, and with the gain.
  float* outside;  ///< Room for four frames that pass the ends.
} dlw_framer;

/// Borrows `framing`. Not to be used if that leaves `scratch` failed.
dlw_framer dlw_framer_create(const dlw_framing* framing, dlw_scratch* scratch);
/// Gives the transform `count` frames of a row of `length` samples, from number `first` on. If they
/// are digital silence, whose spectrum is 0, it returns false instead.
bool dlw_framer_load(const dlw_framer* framer, const float* row, int64_t length, int64_t first,
                     size_t count);

#endif  // DLW_SRC_AUDIO_FRAMER_H_
