/** Bar charts of where a file's bytes are. */
import { element, formatSize } from './page.js';

const MAX_BARS = 40;

/** `model.layers.7.mlp.weight` is in `layers.7`, and `model.norm.weight` in `norm`. */
export function layerOf(name) {
  const parts = name.split('.');
  const number = parts.findIndex((part) => /^\d+$/.test(part));
  return number < 0
    ? (parts.at(-2) ?? name)
    : parts.slice(Math.max(number - 1, 0), number + 1).join('.');
}

/** One bar for each group. Where there are too many, neighbours share a bar. */
export function showChart(box, items, groupOf) {
  const sizes = new Map();
  for (const item of items) {
    sizes.set(groupOf(item), (sizes.get(groupOf(item)) ?? 0) + item.tensor.nbytes);
  }
  const groups = [...sizes];
  const perBar = Math.ceil(groups.length / MAX_BARS);
  const bars = [];
  for (let i = 0; i < groups.length; i += perBar) {
    const joined = groups.slice(i, i + perBar);
    const label = joined.length > 1 ? `${joined[0][0]} +${joined.length - 1}` : joined[0][0];
    bars.push({ label, nbytes: joined.reduce((sum, [, nbytes]) => sum + nbytes, 0) });
  }
  const largest = Math.max(1, ...bars.map(({ nbytes }) => nbytes));
  box.replaceChildren(
    ...bars.flatMap(({ label, nbytes }) => {
      const bar = element('i');
      bar.style.width = `${(100 * nbytes) / largest}%`;
      return [
        element('span', { title: label }, label),
        bar,
        element('span', {}, formatSize(nbytes)),
      ];
    }),
  );
}
