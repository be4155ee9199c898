/** Slicing and permuting a small packed tensor, shown down to its bytes. */
import { dtypeInfo, scope, Tensor } from 'dlpack-wasm';
import { literal, showCode } from '../common/code.js';
import { byId, element, onEdit, showFacts } from '../common/dom.js';
import { factsOf, formatList } from '../common/format.js';
import { parseAxes, parseSlice } from '../common/index-text.js';
import { FieldError, Job } from '../common/job.js';

const SHAPE = [2, 3, 4];
const POSITIONS = Array.from({ length: 24 }, (_, i) => i);

/** @type {HTMLFormElement} */
const form = byId('view-options');
const job = new Job(byId('view-error'), { outputs: [byId('view-result')] });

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

/**
 * The view that the form asks for, and the calls that make it.
 * @param {Tensor} tensor
 */
function viewOf(tensor) {
  const { specs, sliced } = fromField(form.slice, 'Try 0, 1:3, ::2 or ..., -1', (text) => {
    const specs = parseSlice(text, tensor.ndim);
    return { specs, sliced: tensor.slice(...specs) };
  });
  const calls = [`.slice(${specs.map(literal).join(', ')})`];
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
  showCode(byId('view-code'), [`const view = tensor${calls.join('')};`]);
}

function update() {
  job.run('Slicing', () => scope(show));
}

onEdit(form, update);
update();
