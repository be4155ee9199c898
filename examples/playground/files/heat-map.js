/** The first values of a tensor in a file, as colours. Only what is shown is read. */
import { scope } from 'dlpack-wasm';
import { byId, element, fact, paint, showFacts, showLegend } from '../common/dom.js';
import { formatList, formatSize } from '../common/format.js';
import { cornerOf } from './corner.js';
import { formatterFor } from './numbers.js';

/** @import { Tensor, Value } from 'dlpack-wasm' */
/** @import { TensorFile } from 'dlpack-wasm/files' */
/** @import { Task } from '../common/job.js' */
/** @import { Item } from './items.js' */

const NEGATIVE = [33, 90, 200];
const ZERO = [245, 245, 245];
const POSITIVE = [200, 50, 40];
/** @type {Record<string, number[]>} The colours of what is not finite. */
const SPECIAL = { NaN: [0, 0, 0], Infinity: [255, 190, 0], '-Infinity': [0, 170, 120] };

/**
 * Exact values, 64-bit integers too. A complex number gives its magnitude.
 * @param {Tensor} tensor
 */
function valuesOf(tensor) {
  const values = /** @type {Value[]} */ (scope(() => tensor.flatten().toArray()));
  return values.map((value) => {
    if (typeof value === 'object') return Math.hypot(...value);
    return typeof value === 'boolean' ? Number(value) : value;
  });
}

/**
 * White is 0, or else the value nearest to 0 if the others lie so close that all would look alike.
 * @param {number} min
 * @param {number} max
 * @returns {(value: number | bigint) => number[]}
 */
function coloursFor(min, max) {
  const limit = Math.max(-min, max);
  const nearest = Math.max(min, -max);
  const white = nearest > limit / 2 && nearest < limit ? nearest : 0;
  return (value) => {
    const share = (Math.abs(Number(value)) - white) / (limit - white) || 0;
    const full = value < 0 ? NEGATIVE : POSITIVE;
    return SPECIAL[String(value)] ?? ZERO.map((part, i) => part + (full[i] - part) * share);
  };
}

/**
 * Draws the map and its legend, and gives the range in words.
 * @param {(number | bigint)[]} values
 * @param {number} width
 * @param {number} height
 */
function draw(values, width, height) {
  const finite = values.filter((value) => Number.isFinite(Number(value)));
  const min = finite.reduce((a, b) => (b < a ? b : a), finite[0]);
  const max = finite.reduce((a, b) => (b > a ? b : a), finite[0]);
  const colourOf = coloursFor(Number(min), Number(max));
  const data = Uint8ClampedArray.from(values.flatMap((value) => [...colourOf(value), 255]));
  const canvas = paint(byId('heat-map'), { data, width, height });
  canvas.style.setProperty('--columns', String(width));
  canvas.style.setProperty('--rows', String(height));

  const format = formatterFor(min, max);
  const marks = finite.length === 0 ? [] : min < 0 && max > 0 ? [min, 0, max] : [min, max];
  const specials = Object.keys(SPECIAL)
    .map((name) => ({ name, found: values.filter((value) => String(value) === name).length }))
    .filter(({ found }) => found > 0);
  showLegend(byId('heat-legend'), [
    ...[...new Set(marks)].map((mark) => ({
      colour: colourOf(mark),
      meaning: format(mark),
    })),
    ...specials.map(({ name }) => ({ colour: SPECIAL[name], meaning: name })),
  ]);
  const counts = specials.map(({ name, found }) => `; ${found} ${name}`).join('');
  if (finite.length === 0) return `no finite value${counts}`;
  const blue = min < 0 ? ' (blue is negative)' : '';
  return `from ${format(min)}${blue} to ${format(max)}${counts}`;
}

/**
 * @param {string} name
 * @param {string} text
 */
function showTitle(name, text) {
  byId('heat-title').replaceChildren(element('bdi', {}, name), ' ', element('span', {}, text));
}

/** @param {Item} item */
function showItem({ name, tensor, encoding, nbytes, sharedWith }) {
  byId('heat-map').hidden = true;
  byId('heat-legend').replaceChildren();
  showTitle(name, tensor.numel() === 0 ? 'has no elements' : '');
  showFacts(byId('heat-facts'), {
    shape: formatList(tensor.shape),
    'stored as': `${encoding}, ${formatSize(nbytes)}`,
    ...(encoding !== tensor.dtype && {
      'read as': `${tensor.dtype}, ${formatSize(tensor.nbytes)}`,
    }),
    ...(sharedWith !== undefined && { 'the same bytes as': sharedWith }),
  });
}

/**
 * @param {TensorFile} file
 * @param {Item} item
 * @param {Task} task
 */
export async function showHeatMap(file, item, { signal, onProgress }) {
  showItem(item);
  if (item.tensor.numel() === 0) return;
  const { sizes, rows, columns, isPicture = false } = cornerOf(item.tensor.shape);
  const slice = sizes.map((size) => [0, size]);
  const corner = await file.read(item.name, { slice, signal, onProgress });
  try {
    signal.throwIfAborted();
    const range = draw(valuesOf(corner), columns, rows);
    const kind = corner.dtype.startsWith('complex') ? 'magnitudes ' : '';
    const shown = sizes.length > 1 ? `${rows}×${columns}` : columns;
    const channel = isPicture ? ' at index 0 of the last axis' : '';
    showTitle(item.name, `first ${shown}${channel}, ${kind}${range}`);
    byId('heat-facts').append(fact('shown', formatList(sizes.map((size) => `:${size}`))));
    byId('heat-map').classList.toggle('picture', isPicture);
    byId('heat-map').hidden = false;
  } finally {
    corner.dispose();
  }
}
