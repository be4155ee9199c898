/** What a careful user would write by hand for sound. */

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/**
 * torchaudio's default filter as a polyphase loop. Its table is made once and holds no taps that
 * are always 0, and the inner loop has four sums and no test for the clip's ends.
 */
export function polyphaseLoop(fromRate, toRate) {
  const [from, to] = [fromRate, toRate].map((rate) => rate / gcd(fromRate, toRate));
  const cutoff = (0.99 * Math.min(from, to)) / from;
  const reach = Math.floor(6 / cutoff);
  const taps = 4 * Math.ceil((2 * reach + 2) / 4);
  const table = Float32Array.from({ length: to * taps }, (_, i) => {
    const angle = Math.PI * cutoff * ((i % taps) - reach - Math.floor(i / taps) / to);
    if (Math.abs(angle) >= 6 * Math.PI) return 0;
    return cutoff * Math.cos(angle / 12) ** 2 * (angle === 0 ? 1 : Math.sin(angle) / angle);
  });
  return (samples) => {
    const padded = new Float32Array(samples.length + taps);
    padded.set(samples, reach);
    const out = new Float32Array(Math.ceil((samples.length * to) / from));
    filter(padded, table, taps, from, to, out);
    return out;
  };
}

function filter(padded, table, taps, from, to, out) {
  const whole = (from / to) | 0;
  const rest = from % to;
  for (let i = 0, start = 0, phase = 0; i < out.length; i++) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = start, tap = phase * taps, end = tap + taps; tap < end; at += 4, tap += 4) {
      a += padded[at] * table[tap];
      b += padded[at + 1] * table[tap + 1];
      c += padded[at + 2] * table[tap + 2];
      d += padded[at + 3] * table[tap + 3];
    }
    out[i] = a + b + c + d;
    start += whole;
    phase += rest;
    if (phase >= to) {
      phase -= to;
      start++;
    }
  }
}
