/** Seeded model outputs, from the recipes of tests/fixtures/record/postprocess.py. */
import { Tensor } from '../../js/index.js';
import { range } from './common.js';
import { noise } from './random.js';

const ODD_VALUES = [NaN, Infinity, -Infinity, -0];

export function makeOutput({ seed, shape, dtype, levels, low, step, base = 0, odd = [], rarity }) {
  const count = shape.reduce((product, size) => product * size, 1);
  const words = Array.from(new Uint16Array(noise(seed, 2 * count).buffer));
  if (!dtype.includes('float')) {
    const values = words.map((word) => BigInt((word % levels) + low) + BigInt(base));
    return Tensor.from(values, dtype).reshape(shape);
  }
  const values = words.map(
    (word) => ODD_VALUES[odd[word % rarity]] ?? ((word % levels) + low) * step + base,
  );
  return Tensor.from(values, dtype).reshape(shape);
}

/** The same values, laid out in memory in several ways. */
export function layoutsOf(tensor) {
  const { shape, ndim, dtype } = tensor;
  const axes = range(ndim);
  const reversed = axes.toReversed();
  const wider = Tensor.zeros(
    shape.map((size) => 2 * size + 1),
    dtype,
  );
  const layouts = {
    transposed: Tensor.zeros(shape.toReversed(), dtype).permute(reversed),
    flipped: axes.reduce((view, axis) => view.flip(axis), Tensor.zeros(shape, dtype)),
    stepped: wider.slice(...axes.map(() => [1, null, 2])),
    inset: wider.clone().slice(...shape.map((size) => [1, size + 1])),
  };
  for (const view of Object.values(layouts)) view.copyFrom(tensor);
  return Object.entries({ 'row-major': tensor, ...layouts });
}
