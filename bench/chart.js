/** The chart of docs/performance.md: our end-to-end time beside the two fastest peers', scaled job by job. */

const SERIES = [
  ['inPlace', 'ours, left in place', '#2f5bd7'],
  ['reused', 'ours, to a reused array', '#8fa9f0'],
  ['hand JS', 'hand-written JS', '#98a2b3'],
  ['onnxruntime-web', 'onnxruntime-web', '#e3b778'],
];
const WIDTH = 800;
const TOP = 62;
const ROW = 54;
const BARS_LEFT = 285;
const LONGEST_BAR = 370;

export function chart({ engine, result: all }) {
  const text = (x, y, content, attributes = '') =>
    `<text x="${x}" y="${y}" ${attributes}>${content}</text>`;
  const bar = (x, y, width, fill) =>
    `<rect x="${x}" y="${y}" width="${width.toFixed(1)}" height="9" rx="2" fill="${fill}"/>`;
  const legend = SERIES.map(
    ([, label, fill], i) => bar(20 + 165 * i, 38, 9, fill) + text(34 + 165 * i, 47, label),
  );
  const rows = all.map(({ name, times, gains }, row) => {
    const y = TOP + row * ROW;
    const slowest = Math.max(...SERIES.map(([key]) => times[key]));
    const bars = SERIES.map(([key, , fill], i) => {
      const width = (LONGEST_BAR * times[key]) / slowest;
      return (
        bar(BARS_LEFT, y + 11 * i, width, fill) +
        text(
          (BARS_LEFT + width + 5).toFixed(1),
          y + 11 * i + 8,
          `${times[key].toFixed(2)} ms`,
          'font-size="10"',
        )
      );
    });
    return (
      text(BARS_LEFT - 12, y + 25, name, 'text-anchor="end"') +
      bars.join('') +
      text(
        WIDTH - 20,
        y + 25,
        `${gains.inPlace.toFixed(1)}×`,
        `text-anchor="end" font-weight="bold" fill="${SERIES[0][2]}"`,
      )
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${TOP + all.length * ROW + 4}" font-family="system-ui, sans-serif" font-size="12" fill="#1b2130">`,
    '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
    text(
      20,
      24,
      `From a typed array, in ${engine}. Shorter is faster; each job has its own scale.`,
      'font-size="14" font-weight="bold"',
    ),
    text(WIDTH - 20, 47, 'gain in place', 'text-anchor="end"'),
    ...legend,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
