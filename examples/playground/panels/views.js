/** Slicing and permuting a small packed tensor, shown down to its bytes. */
import { dtypeInfo, scope, Tensor } from 'dlpack-wasm';
import { literal, showCode } from '../common/code.js';
import { byId, element, onEdit, showFacts } from '../common/dom.js';
import { factsOf, formatList } from '../common/format.js';
import { FieldError, Job } from '../common/job.js';
import { parseAxes, parseSlice } from '../views/index-text.js';

const SHAPE = [2, 3, 4];
const POSITIONS = Array.from({ length: 24 }, (_, i) => i);

/** @type {HTMLFormElement} */
const form = byId('view-options');
const job = new Job(byId('view-error'), { outputs: [byId('view-result')] });
/** Until the user writes a permutation, the page writes one that suits the slice. */
let isOwnPermutation = false;

/**
 * Gives what `use` makes of a field's text, and blames the field for a failure.
 * @template Result
 * @param {HTMLInputElement} field
 * @param {string} advice
 * @param {(text: string) => Result} use
 */
function fromField(field, advice, use) {
  try {
    return use(field.value);
  } catch (error) {
    throw new FieldError(field, `${Object(error).message}. ${advice}`);
  }
}

/** @param {number} ndim */
function lastAxisFirst(ndim) {
  return Array.from({ length: ndim }, (_, axis) => (axis + ndim - 1) % ndim);
}

/**
 * The view that the form asks for, and the calls that make it.
 * @param {Tensor} tensor
 */
function viewOf(tensor) {
  const { calls, sliced } = fromField(form.slice, 'Try 0, 1:3, ::2 or ..., -1', (text) => {
    const { specs, newAxes } = parseSlice(text, tensor.ndim);
    return {
      sliced: newAxes.reduce((view, axis) => view.unsqueeze(axis), tensor.slice(...specs)),
      calls: [
        `.slice(${specs.map(literal).join(', ')})`,
        ...newAxes.map((axis) => `.unsqueeze(${axis})`),
      ],
    };
  });
  if (!isOwnPermutation) form.permute.value = lastAxisFirst(sliced.ndim).join(', ');
  const advice = `List each axis of ${formatList(sliced.shape)} once, from 0, or leave it empty.`;
  return fromField(form.permute, advice, (text) => {
    const axes = parseAxes(text);
    if (axes.length === 0) return { view: sliced, calls };
    return { view: sliced.permute(axes), calls: [...calls, `.permute(${axes.join(', ')})`] };
  });
}

/** @param {Tensor} tensor */
function valuesOf(tensor) {
  return /** @type {number[]} */ (tensor.flatten().toArray());
}

/**
 * Draws each byte with the elements in it.
 * @param {HTMLElement} box
 * @param {Tensor} tensor
 * @param {number[]} order The positions of the elements to mark.
 */
function showBytes(box, tensor, order) {
  const values = valuesOf(tensor);
  const perByte = 8 / dtypeInfo(tensor.dtype).bits;
  const cell = (/** @type {number} */ position) => {
    const rank = order.indexOf(position);
    const value = String(values[position] ?? '·');
    if (rank < 0) return element('span', {}, value);
    return element('span', { className: 'picked' }, value, element('b', {}, `#${rank}`));
  };
  const bytes = Array.from(tensor.toBytes(), (byte, i) => {
    const cells = Array.from({ length: perByte }, (_, slot) => cell(i * perByte + slot));
    const hex = element('small', {}, `0x${byte.toString(16).padStart(2, '0')}`);
    return element('div', { className: 'byte' }, element('div', {}, ...cells), hex);
  });
  box.replaceChildren(...bytes);
}

function show() {
  const positions = Tensor.from(POSITIONS, { shape: SHAPE, dtype: 'uint8' });
  const tensor = positions.to(form.dtype.value); // a cast wraps them into the dtype's range
  const { view, calls } = viewOf(tensor);
  // No step is taken along such an axis, so libraries differ on what they keep as its stride.
  const strides = view.strides.map((stride, axis) =>
    view.size(axis) === 1 || view.numel() === 0 ? 'any' : stride,
  );
  byId('stride-note').hidden = !strides.includes('any');
  showFacts(byId('view-facts'), {
    ...factsOf(view),
    'strides, in elements': formatList(strides),
    offset: String(view.offset),
    'strides before': formatList(tensor.strides),
  });
  showBytes(byId('storage-bytes'), tensor, valuesOf(viewOf(positions).view));
  showBytes(byId('copy-bytes'), view.clone(), POSITIONS.slice(0, view.numel()));
  showCode(byId('view-code'), [
    "import { Tensor } from 'dlpack-wasm';",
    '',
    `const numbers = Array.from({ length: ${POSITIONS.length} }, (_, i) => i % ${2 ** dtypeInfo(tensor.dtype).bits});`,
    `const tensor = Tensor.from(numbers, ${literal({ shape: SHAPE, dtype: tensor.dtype })});`,
    `const view = tensor${calls.join('')};`,
    'const copy = view.clone();',
  ]);
}

function update() {
  job.run('Slicing', () => scope(show));
}

onEdit(form, ({ target }) => {
  if (target === form.permute) isOwnPermutation = true;
  update();
});
update();
