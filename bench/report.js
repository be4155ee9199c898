/** The results as Markdown. */
import { median } from './measure.js';

const PEERS = ['hand JS', 'onnxruntime-web', 'TF.js', 'ndarray', 'numpy-ts'];
const SLOWEST_LISTED = 4;

const figure = (value) =>
  value === undefined ? '' : value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);
const ratio = (a, b) => `${(a / b).toFixed(1)}×`;

/** How many times as fast we are, end to end, as the faster of the two fastest peers. */
export const gain = (times) => Math.min(times['hand JS'], times['onnxruntime-web']) / times.ours;

function table(head, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === 'string' ? cell : figure(cell))).join(' | ')} |\n`;
  return [head, head.map((_, i) => (i === 0 ? '---' : '--:')), ...rows].map(line).join('');
}

const peerCells = (times) => [
  times.ours,
  ...PEERS.map((peer) => times[peer]),
  ratio(gain(times), 1),
];

/** Each gives a title and, from one engine's results, the text under it. */
const SECTIONS = {
  jobs: [
    'Copies and casts, in ms',
    (jobs) => {
      const mean = Math.exp(
        jobs.reduce((sum, { times }) => sum + Math.log(gain(times)), 0) / jobs.length,
      );
      const rows = jobs.map(({ name, times }) => [
        name,
        times.limit,
        times.kernel,
        ratio(times.kernel, times.limit),
        ...peerCells(times),
      ]);
      return `${table(['job', 'limit', 'kernel', 'kernel / limit', 'ours', ...PEERS, 'gain'], rows)}\nGeometric mean of the gains: ${ratio(mean, 1)}.\n`;
    },
  ],
  resize: [
    'Resizing',
    ({ name, times, pillow, sizes }) => {
      const peers = PEERS.slice(0, 2).map((peer) => `${peer} ${figure(times[peer])} ms`);
      const python = pillow
        ? ` Native Pillow with NumPy takes ${figure(pillow.peer)} ms, ${ratio(pillow.peer, pillow.ours)} our time.`
        : '';
      const perPixel = table(
        ['job', 'ours, ns per source pixel'],
        sizes.map((size) => [size.name, 4 * size.ours]),
      );
      return `${name}: ours ${figure(times.ours)} ms, ${peers.join(', ')}; a gain of ${ratio(gain(times), 1)}.${python}\n\n${perPixel}`;
    },
  ],
  scale: [
    'Ten times the elements',
    (pairs) =>
      table(
        ['job', 'kernel, ns per input element', 'change', "the limit's change", 'kernel / limit'],
        pairs.map(([small, large]) => [
          large.name,
          large.kernel,
          ratio(large.kernel, small.kernel),
          ratio(large.limit, small.limit),
          ratio(large.kernel, large.limit),
        ]),
      ),
  ],
  sweep: [
    'The slowest casts and permutations',
    (sweeps) => {
      const rows = Object.entries({ casts: sweeps.casts, permutations: sweeps.orders }).flatMap(
        ([kind, all]) => [
          [`median of ${all.length} ${kind}`, median(all.map(({ nanoseconds }) => nanoseconds))],
          ...all
            .toSorted((a, b) => b.nanoseconds - a.nanoseconds)
            .slice(0, SLOWEST_LISTED)
            .map(({ name, nanoseconds }) => [name, nanoseconds]),
        ],
      );
      return table(['job', 'ns per element'], rows);
    },
  ],
  views: [
    'Views and metadata, in ns',
    (views) =>
      table(
        ['call', 'ours', 'ndarray', 'numpy-ts', 'ours / ndarray'],
        views.map(({ name, times }) => [
          `\`${name}\``,
          times.ours,
          times.ndarray,
          times['numpy-ts'],
          ratio(times.ours, times.ndarray),
        ]),
      ),
  ],
  startup: [
    'Import and a first tensor, in ms',
    (times) => table(['library', 'time'], Object.entries(times)),
  ],
  files: [
    'Files, in ms',
    (files) =>
      table(
        ['job', 'ours', 'peer', 'its time', 'ours / peer'],
        files.map(({ name, peer, times }) => [
          name,
          times.ours,
          `\`${peer}\``,
          times.peer,
          ratio(times.ours, times.peer),
        ]),
      ),
  ],
};

export function report(runs, machine) {
  const parts = [`Measured on ${machine}.\n`];
  for (const [suite, [title, describe]] of Object.entries(SECTIONS)) {
    const measured = runs.filter((run) => run[suite]);
    if (measured.length > 0) {
      parts.push(
        `### ${title}\n`,
        ...measured.map((run) => `**${run.engine}**\n\n${describe(run[suite])}`),
      );
    }
  }
  return parts.join('\n');
}
