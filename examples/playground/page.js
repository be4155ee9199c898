/** What the panels share. Text goes into the page as text nodes only, never as markup. */
import { formatShape, formatSize } from '../../js/tensor/format.js';

export { formatShape, formatSize };

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function paint(canvas, { data, width, height }) {
  Object.assign(canvas, { width, height });
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Lists a tensor's metadata, and `more`. */
export function showFacts(list, tensor, more) {
  const facts = {
    shape: formatShape(tensor.shape),
    strides: formatShape(tensor.strides),
    dtype: tensor.dtype,
    size: formatSize(tensor.nbytes),
    contiguous: tensor.is_contiguous() ? 'yes' : 'no',
    ...more,
  };
  list.replaceChildren(
    ...Object.entries(facts).map(([name, value]) =>
      element('div', {}, element('dt', {}, name), element('dd', {}, value)),
    ),
  );
}

/** Wraps an action, so that `box` shows what it throws. */
export function reporting(box, action) {
  return async (...args) => {
    box.textContent = '';
    try {
      await action(...args);
    } catch (error) {
      if (error.name !== 'AbortError') box.textContent = error.message;
    }
  };
}

/** Calls `take` with a file that is dropped on `zone`'s section, or picked in `zone`. */
export function onFile(zone, take) {
  const input = zone.querySelector('input');
  const section = zone.closest('section');
  input.addEventListener('change', () => {
    if (input.files[0]) take(input.files[0]);
    input.value = ''; // so that the same file can be picked again
  });
  for (const type of ['dragover', 'dragleave', 'drop']) {
    section.addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle('over', type === 'dragover');
      if (type === 'drop' && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
    });
  }
}

/** The least and the greatest finite value. */
export function extremes(values) {
  let min = Infinity;
  let max = -Infinity;
  for (const value of values) {
    if (!Number.isFinite(value)) continue;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return [min, max];
}
