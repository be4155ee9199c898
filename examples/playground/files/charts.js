/** Bar charts of where a file's bytes are. */
import { element, oneLine } from '../common/dom.js';
import { formatSize } from '../common/format.js';
import { totalBytes } from './items.js';

/** @import { Item } from './items.js' */

/** @typedef {{label: string, nbytes: number}} Bar */

const MAX_BARS = 30;

/**
 * The name up to its first number, or else without its last part: `encoder.layers.7.mlp.weight`
 * is in `encoder.layers.7`, and `model.norm.weight` in `model.norm`.
 * @param {Item} item
 */
export function layerOf({ name }) {
  return /^(.*?[./])??\d+(?=[./]|$)/.exec(name)?.[0] ?? name.replace(/(?<=.)[./][^./]*$/, '');
}

/**
 * @param {Item[]} items
 * @param {(item: Item) => string} groupOf
 * @returns {Bar[]}
 */
function group(items, groupOf) {
  const sizes = new Map();
  for (const item of items) {
    const label = groupOf(item);
    sizes.set(label, (sizes.get(label) ?? 0) + item.nbytes);
  }
  return Array.from(sizes, ([label, nbytes]) => ({ label, nbytes }));
}

/**
 * Where there are too many, neighbours share a bar.
 * @param {Bar[]} bars
 */
function merge(bars) {
  const perBar = Math.ceil(bars.length / MAX_BARS);
  const merged = [];
  for (let i = 0; i < bars.length; i += perBar) {
    const joined = bars.slice(i, i + perBar);
    const others = joined.length > 1 ? ` and ${joined.length - 1} more` : '';
    merged.push({ label: joined[0].label + others, nbytes: totalBytes(joined) });
  }
  return merged;
}

/**
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => string} groupOf
 */
export function showChart(list, items, groupOf) {
  const groups = group(items, groupOf);
  const bars = merge(groups);
  const largest = Math.max(1, ...bars.map(({ nbytes }) => nbytes));
  const rows = bars.map(({ label, nbytes }) => {
    const row = element('li', {}, oneLine(label), element('span', {}, formatSize(nbytes)));
    row.style.setProperty('--share', `${(100 * nbytes) / largest}%`);
    return row;
  });
  if (bars.length < groups.length) {
    const note = `Neighbours are merged: ${groups.length} groups share ${bars.length} bars.`;
    rows.unshift(element('li', { className: 'note' }, note));
  }
  list.replaceChildren(...rows);
}
