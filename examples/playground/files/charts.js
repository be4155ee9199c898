/** Bar charts of where a file's bytes are. */
import { element, oneLine } from '../common/dom.js';
import { count, formatSize } from '../common/format.js';
import { totalBytes, withoutTies } from './items.js';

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
 * The largest groups get a bar each, in the order of their names. A last line adds up the others.
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => string} groupOf
 */
export function showChart(list, items, groupOf) {
  const groups = group(withoutTies(items), groupOf);
  const bySize = groups.toSorted((a, b) => b.nbytes - a.nbytes);
  const others = new Set(bySize.slice(MAX_BARS));
  const bars = groups.filter((bar) => !others.has(bar));
  const largest = bySize[0]?.nbytes || 1;
  const rows = bars.map(({ label, nbytes }) => {
    const row = element('li', {}, oneLine(label), element('span', {}, formatSize(nbytes)));
    row.style.setProperty('--share', `${(100 * nbytes) / largest}%`);
    return row;
  });
  if (others.size > 0) {
    const size = formatSize(totalBytes([...others]));
    const note = `And ${count(others.size, 'more group')}, none larger than these: ${size} in all.`;
    rows.push(element('li', { className: 'note' }, note));
  }
  list.replaceChildren(...rows);
}
