/** Looks for cliffs: every pair of dtypes, and every order of four axes. */
import { scope, Tensor } from '../../js/index.js';
import { median, race, weights } from '../measure.js';
import { table } from '../report.js';

export const title = 'The slowest casts and permutations';
export const engines = ['chromium', 'node'];

const SLOWEST_LISTED = 3;

const INTEGERS = [1, 2, 4, 8, 16, 32, 64].flatMap((bits) => [`int${bits}`, `uint${bits}`]);
const FP8 = ['e3m4', 'e4m3', 'e4m3b11fnuz', 'e4m3fn', 'e4m3fnuz', 'e5m2', 'e5m2fnuz', 'e8m0fnu'];
const DTYPES = [
  ...['bool', ...INTEGERS, 'float16', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128'],
  ...[...FP8.map((name) => `float8_${name}`), 'float6_e2m3fn', 'float6_e3m2fn', 'float4_e2m1fn'],
];

function permutations(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item, i) =>
    permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]),
  );
}

/** Races `runners` on a tensor of mixed values, and gives the nanoseconds for an element of each. */
async function timeAll(shape, dtype, makeRunners) {
  const numel = shape.reduce((a, b) => a * b);
  const tensor = scope(() =>
    Tensor.from(
      weights(numel).map((x) => 300 * x),
      { shape },
    ).to(dtype, { saturate: true }),
  );
  const times = await race(Object.fromEntries(makeRunners(tensor)), 3);
  tensor.dispose();
  return Object.entries(times).map(([name, time]) => ({ name, nanoseconds: (time * 1e6) / numel }));
}

export async function measure() {
  const casts = [];
  for (const from of DTYPES) {
    const targets = DTYPES.filter((to) => !from.startsWith('complex') || /complex|bool/.test(to));
    casts.push(
      ...(await timeAll([2 ** 19], from, (tensor) =>
        targets.map((to) => [`${from} to ${to}`, () => tensor.to(to).dispose()]),
      )),
    );
  }
  const orders = [];
  for (const shape of [
    [8, 64, 56, 56],
    [32, 32, 32, 32],
    [4, 3, 299, 299],
  ]) {
    for (const dtype of ['uint1', 'int4', 'uint8', 'float16', 'float32', 'int64']) {
      orders.push(
        ...(await timeAll(shape, dtype, (tensor) =>
          permutations([0, 1, 2, 3]).map((axes) => [
            `${dtype}[${shape}] by [${axes}]`,
            () => tensor.permute(axes).clone().dispose(),
          ]),
        )),
      );
    }
  }
  return { casts, permutations: orders };
}

export function describe(sweeps) {
  const rows = Object.entries(sweeps).flatMap(([kind, all]) => [
    [`median of ${all.length} ${kind}`, median(all.map(({ nanoseconds }) => nanoseconds))],
    ...all
      .toSorted((a, b) => b.nanoseconds - a.nanoseconds)
      .slice(0, SLOWEST_LISTED)
      .map(({ name, nanoseconds }) => [name, nanoseconds]),
  ]);
  return table(['job', 'ns per element'], rows);
}
