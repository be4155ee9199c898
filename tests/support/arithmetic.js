/** The arguments of the cases in tests/fixtures/record/arithmetic.py, in any layout. */
import { dataSize, Tensor } from '../../js/index.js';
import { range } from './common.js';
import { noise } from './random.js';

const SPECIALS = [0, -0, 1, -1, 0.5, 2.5, Infinity, -Infinity, NaN];

function makeTensor({ dtype, shape, style }, seed) {
  const count = shape.reduce((a, b) => a * b, 1);
  if (style === 'bits') return Tensor.fromBytes(noise(seed, dataSize(count, dtype)), shape, dtype);
  const levels = dtype === 'bool' || dtype === 'uint1' ? 2 : 4;
  const least = dtype === 'bool' || dtype.startsWith('u') ? 0 : -2;
  const words = new Uint16Array(noise(seed, 2 * count).buffer);
  const values = new Float32Array(count);
  words.forEach((word, i) => {
    values[i] = style === 'small' ? (word % levels) + least : (word - 32768) / 4096;
    if (style === 'special' && word % 5 === 0) values[i] = SPECIALS[word % SPECIALS.length];
  });
  return Tensor.from(values).view(shape).to(dtype);
}

/** Zeros whose axes may lie in any order, run backwards, skip elements, and start inside a byte. */
export function scrambledZeros(shape, dtype, { below, pick, shuffle }) {
  if (below(3) === 0) return Tensor.zeros(shape, dtype);
  const axes = range(shape.length);
  const order = below(2) ? shuffle(axes) : axes;
  const steps = axes.map(() => pick([1, 1, 1, 1, -1, 2]));
  const starts = axes.map(() => pick([0, 0, 0, 1]));
  const sizes = order.map((axis, i) => starts[i] + shape[axis] * Math.abs(steps[i]));
  return Tensor.zeros(sizes, dtype)
    .slice(...starts.map((start) => [start, null]))
    .slice(...steps.map((step) => [null, null, step]))
    .permute(axes.map((axis) => order.indexOf(axis)));
}

export function scrambled(tensor, random) {
  const view = scrambledZeros(tensor.shape, tensor.dtype, random);
  view.copyFrom(tensor);
  return view;
}

/** The arguments of case number `number`. */
export function argumentsOf(specs, number, random) {
  return specs.map((spec, i) => {
    if (spec?.dtype) return scrambled(makeTensor(spec, `${number} ${i}`), random);
    if (spec?.float) return Number(spec.float);
    return spec?.int ? BigInt(spec.int) : spec;
  });
}
