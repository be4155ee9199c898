// Sines for windows, filters and twiddle factors. Their angles count in half turns, which wrap
// exactly. libm's sin() would bring 6 kB to each module for wrapping radians.
#ifndef DLW_SRC_AUDIO_SINE_H_
#define DLW_SRC_AUDIO_SINE_H_

#define DLW_PI 3.14159265358979323846

/// sin(pi x), within 1e-15.
double dlw_sin_pi(double x);

static inline double dlw_cos_pi(double x) { return dlw_sin_pi(x + 0.5); }

#endif  // DLW_SRC_AUDIO_SINE_H_
