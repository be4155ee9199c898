/** Timing, and the inputs that are timed. */

/** A slower runner gets five turns, with no untimed call. */
const SLOW_MILLISECONDS = 100;

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * The median milliseconds of each runner. They take turns, so that a slow moment of the machine hits
 * all alike. Each turn has an untimed call first, which leaves the caches as that runner's own.
 */
export async function race(runners, rounds = 15) {
  const samples = Object.entries(runners).map(([name, run]) => ({ name, run, times: [] }));
  for (let round = -2; round < rounds; round++) {
    for (const { run, times } of samples) {
      const isSlow = times[0] > SLOW_MILLISECONDS;
      if (isSlow && times.length >= 5) continue;
      if (!isSlow && round >= 0) await run();
      const start = performance.now();
      await run();
      if (round >= 0) times.push(performance.now() - start);
    }
    await new Promise((resolve) => setTimeout(resolve)); // lets collectors and compilers run
  }
  return Object.fromEntries(samples.map(({ name, times }) => [name, median(times)]));
}

function generator(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0);
}

export function noise(length) {
  const next = generator(1);
  return new Uint8Array(length).map(() => next() >>> 24);
}

/** Bell-shaped, over several orders of magnitude: about 1 in 50 is subnormal as float16. */
export function weights(length) {
  const next = generator(2);
  const scale = () => 2 ** (-32 - (next() >>> 29) * 1.5);
  return new Float32Array(length).map(() => (next() + next() - next() - next()) * scale());
}

export function assertClose(name, actual, expected, tolerance = 0) {
  if (actual.length !== expected.length) throw new Error(`${name} gives ${actual.length} elements`);
  for (let i = 0; i < actual.length; i++) {
    if (
      actual[i] === expected[i] ||
      Math.abs(Number(actual[i]) - Number(expected[i])) <= tolerance
    ) {
      continue;
    }
    throw new Error(`${name} gives ${actual[i]} at ${i}, not ${expected[i]}`);
  }
}
