/** Writes a whole run into docs/performance.md and the README's chart. */
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { chart } from './chart.js';
import { figure, geometricMean, ratio, table } from './report.js';

/** The suites, in the order of a user's path. */
export const SUITES = [
  'video',
  'letterbox',
  'resize',
  'pixels',
  'native',
  'processors',
  'audio',
  'math',
  'postprocess',
  'regions',
  'ocr',
  'yolo',
  'search',
  'tokens',
  'files',
  'convert',
  'formats',
  'quantize',
  'jobs',
  'scale',
  'sweep',
  'views',
  'startup',
];

/** A few ratios that sum up the rest. `results[suite][engine]` is what the suite measured. */
function headlines({ video, letterbox, processors, jobs, formats }) {
  const [frame] = letterbox.node.result.letterboxes;
  const { vocabulary } = formats.node.result;
  const mean = (values) => ratio(geometricMean(values), 1);
  return table(
    ['job', 'against', 'our speed'],
    [
      ...video.chromium.result.map(({ name, ours, canvas }) => [
        `A 1080p video frame to a model's input, in ${figure(ours)} ms: ${name}`,
        'a canvas loop, in Chromium without a GPU',
        ratio(canvas, ours),
      ]),
      ['A 1080p image to a YOLO letterbox', 'opencv.js, in Node', ratio(frame.peer, frame.ours)],
      [
        'A 1080p image through four processors, as a geometric mean',
        'transformers.js, in Node',
        mean(processors.node.result.classes.map(({ ours, peer }) => peer / ours)),
      ],
      [
        'Ten copies and casts, left in place, as a geometric mean',
        'the faster of hand-written JS and onnxruntime-web, in Chromium',
        mean(jobs.chromium.result.map(({ gains }) => gains.inPlace)),
      ],
      [
        "Opening a language model's GGUF file",
        '`@huggingface/gguf`, in Node',
        ratio(vocabulary.peer, vocabulary.ours),
      ],
    ],
  );
}

/** @param {string} details The Markdown of every suite. */
export function publish(results, details) {
  const page = new URL('../docs/performance.md', import.meta.url);
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${process.platform} ${process.arch}`;
  const parts = { headlines: headlines(results), results: `Measured on ${machine}.\n\n${details}` };
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(
      /(<!-- make bench: (\w+) -->)[^]*?(<!-- end -->)/g,
      (_, start, name, end) => `${start}\n\n${parts[name]}\n${end}`,
    ),
  );
  writeFileSync(new URL('../docs/speed.svg', import.meta.url), chart(results.jobs.chromium));
}
