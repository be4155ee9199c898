/** Slicing and permuting a small packed tensor, shown down to its bytes. */
import { dtypeInfo, scope, Tensor } from '../../js/index.js';
import { byId, element, formatShape, reporting, showFacts } from './page.js';

const SHAPE = [2, 3, 4];
const POSITIONS = Array.from({ length: 24 }, (_, i) => i);
const form = byId('view-options');

function split(text) {
  return text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
}

function toNumber(text) {
  if (/^\s*-?\d+\s*$/.test(text)) return Number(text);
  throw new Error(`'${text}' is not an integer`);
}

/** `1:3` gives [1, 3], `:` gives null and `2` gives 2. */
function toSpec(text) {
  if (!text.includes(':')) return toNumber(text);
  const parts = text.split(':').map((part) => (part.trim() === '' ? null : toNumber(part)));
  return parts.every((part) => part === null) ? null : parts;
}

/** Draws each byte with the elements in it. `order` lists the elements to mark. */
function showBytes(box, tensor, order) {
  const values = tensor.flatten().toArray();
  const perByte = 8 / dtypeInfo(tensor.dtype).bits;
  const cell = (position) => {
    const rank = order.indexOf(position);
    return rank < 0
      ? element('span', {}, values[position] ?? '·')
      : element('span', { className: 'picked' }, values[position], element('b', {}, `#${rank}`));
  };
  box.replaceChildren(
    ...Array.from(tensor.toBytes(), (byte, i) => {
      const cells = Array.from({ length: perByte }, (_, slot) => cell(i * perByte + slot));
      return element(
        'div',
        { className: 'byte' },
        element('div', {}, ...cells),
        element('small', {}, `0x${byte.toString(16).padStart(2, '0')}`),
      );
    }),
  );
}

function update() {
  const specs = split(form.slice.value).map(toSpec);
  const axes = split(form.permute.value).map(toNumber);
  const viewOf = (tensor) =>
    axes.length > 0 ? tensor.slice(...specs).permute(axes) : tensor.slice(...specs);
  const call = (name, args) =>
    `\n  .${name}(${JSON.stringify(args).slice(1, -1).replaceAll(',', ', ')})`;
  byId('view-code').textContent =
    `tensor${call('slice', specs)}${axes.length > 0 ? call('permute', axes) : ''}`;

  const positions = Tensor.from(POSITIONS, { shape: SHAPE, dtype: 'uint8' });
  const tensor = positions.to(form.dtype.value); // a cast wraps them into the dtype's range
  const view = viewOf(tensor);
  showFacts(byId('view-facts'), view, {
    offset: view.offset,
    'strides before': formatShape(tensor.strides),
  });
  showBytes(byId('storage-bytes'), tensor, viewOf(positions).flatten().toArray());
  showBytes(byId('copy-bytes'), view.clone(), POSITIONS.slice(0, view.numel()));
}

const refresh = reporting(byId('view-error'), () => scope(update));
form.addEventListener('input', refresh);
refresh();
