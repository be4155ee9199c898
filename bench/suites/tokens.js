/** `sample` against a loop that sorts. Both start from a typed array, and end with the same token. */
import { scope, Tensor } from '../../js/index.js';
import { sample } from '../../js/postprocess/index.js';
import { assertClose, noise, race } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'Sampling a token, in ms';
export const engines = ['node', 'chromium'];

const [VOCABULARY, TOP_P] = [152_000, 0.9];

/** Bell-shaped, with a standard deviation of about 3. */
function logitsOf(length) {
  const words = new Uint16Array(noise(8 * length).buffer);
  const bell = (at) => words[at] + words[at + 1] - words[at + 2] - words[at + 3];
  return Float32Array.from({ length }, (_, i) => bell(4 * i) / 12_600);
}

/** It sorts the numbers themselves, which is several times as fast as sorting indices by them. */
function sampleLoop(logits, topP, random) {
  const { length } = logits;
  let greatest = -Infinity;
  for (let i = 0; i < length; i++) if (logits[i] > greatest) greatest = logits[i];
  const weights = new Float32Array(length);
  let total = 0;
  for (let i = 0; i < length; i++) total += weights[i] = Math.exp(logits[i] - greatest);
  const sorted = weights.slice().sort();
  let last = length;
  let kept = 0;
  while (kept < topP * total) kept += sorted[--last];
  let token = -1;
  for (let sum = 0; sum <= random * kept;) {
    if (weights[++token] >= sorted[last]) sum += weights[token];
  }
  return token;
}

export async function measure() {
  const [logits, large] = [VOCABULARY, 10 * VOCABULARY].map(logitsOf);
  const ours = (values, random) =>
    scope(() => sample(Tensor.from(values), { topP: TOP_P, random: () => random }));
  for (const random of [0.1, 0.5, 0.9]) {
    assertClose('the loop', [sampleLoop(logits, TOP_P, random)], [ours(logits, random)]);
  }
  return race({
    ours: () => ours(logits, 0.5),
    large: () => ours(large, 0.5),
    loop: () => sampleLoop(logits, TOP_P, 0.5),
  });
}

export function describe({ ours, large, loop }) {
  return table(
    [
      'job',
      'ours, with the copy in',
      'a loop that sorts',
      'our speed',
      'ten times the logits take',
    ],
    [
      [
        '`sample` of 152,000 logits, `topP: 0.9`',
        ours,
        loop,
        ratio(loop, ours),
        ratio(large, ours),
      ],
    ],
  );
}
