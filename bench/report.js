/** Results as Markdown. */

export function figure(value) {
  return value === undefined ? 'not run' : value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

export const ratio = (a, b) => `${(a / b).toFixed(1)}×`;

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** A cell is text, or a number for `figure`. */
export function table(head, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === 'string' ? cell : figure(cell))).join(' | ')} |\n`;
  return [head, head.map((_, i) => (i === 0 ? '---' : '--:')), ...rows].map(line).join('');
}
