/** The cost of a view and of asking for metadata, in nanoseconds. */
import ndarray from 'ndarray';
import * as np from 'numpy-ts';
import { Tensor } from '../../js/index.js';
import { assertClose, race } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'Views and metadata, in ns';
export const engines = ['chromium', 'node'];

const SHAPE = [8, 3, 32, 32];
const CALLS = 100_000;

// Calls go round several tensors and results are kept, so that no engine can drop or hoist one.
const CASES = {
  permute: {
    ours: 't.permute(0, 2, 3, 1)',
    ndarray: 't.transpose(0, 2, 3, 1)',
    'numpy-ts': 't.transpose([0, 2, 3, 1])',
  },
  slice: {
    ours: 't.slice([1, 5], null, [4, 20], [4, 20])',
    ndarray: 't.hi(5, null, 20, 20).lo(1, null, 4, 4)',
    'numpy-ts': "t.slice('1:5', ':', '4:20', '4:20')",
  },
  // We work these out once for a tensor, and the repeated calls here read the kept answer.
  'shape, again': { ours: 't.shape', ndarray: 't.shape', 'numpy-ts': 't.shape' },
  'numel(), again': { ours: 't.numel()', ndarray: 't.size', 'numpy-ts': 't.size' },
  'is_contiguous(), again': { ours: 't.is_contiguous()', 'numpy-ts': 't.flags.C_CONTIGUOUS' },
};

export async function measure() {
  const makers = {
    ours: () => Tensor.zeros(SHAPE),
    ndarray: () => ndarray(new Float32Array(8 * 3 * 32 * 32), SHAPE),
    'numpy-ts': () => np.zeros(SHAPE, 'float32'),
  };
  const results = [];
  for (const [name, expressions] of Object.entries(CASES)) {
    const runners = {};
    const kept = {};
    for (const [library, expression] of Object.entries(expressions)) {
      // A loop of its own for each, as in a real program.
      const loop = new Function(
        'all',
        'kept',
        `for (let i = 0; i < ${CALLS}; i++) { const t = all[i & 7]; kept[i & 7] = ${expression}; }`,
      );
      const all = Array.from({ length: 8 }, makers[library]);
      kept[library] = [null, null, null, null, null, null, null, null];
      runners[library] = () => loop(all, kept[library]);
    }
    const times = await race(runners, 11);
    const numbersOf = ([result]) => [result.shape ?? result].flat();
    for (const [library, results] of Object.entries(kept)) {
      assertClose(`${library}'s ${name}`, numbersOf(results), numbersOf(kept.ours));
    }
    results.push({
      name,
      times: Object.fromEntries(
        Object.entries(times).map(([key, time]) => [key, (time * 1e6) / CALLS]),
      ),
    });
  }
  return results;
}

export function describe(views) {
  return table(
    ['call', 'ours', 'ndarray', 'numpy-ts', 'ours over ndarray'],
    views.map(({ name, times }) => [
      name,
      times.ours,
      times.ndarray ?? 'has none',
      times['numpy-ts'],
      times.ndarray ? ratio(times.ours, times.ndarray) : 'no peer',
    ]),
  );
}
