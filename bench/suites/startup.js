/** What a new process pays before its first tensor. */
import { execFileSync } from 'node:child_process';
import { median } from '../measure.js';
import { table } from '../report.js';

export const title = 'Import and a first tensor, in ms';
export const engines = ['node'];

const FIRST_USES = {
  ours: "(await import('../js/index.js')).Tensor.zeros([2, 2])",
  'ndarray with ndarray-ops':
    "const [{ default: ndarray }] = await Promise.all([import('ndarray'), import('ndarray-ops')]); ndarray(new Float32Array(4), [2, 2])",
};

export function measure() {
  const cwd = new URL('..', import.meta.url);
  const time = (code) => {
    const program = `const start = performance.now(); ${code}; console.log(performance.now() - start)`;
    return parseFloat(
      execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd }),
    );
  };
  const rounds = Array.from({ length: 21 }, () => Object.values(FIRST_USES).map(time));
  return Object.fromEntries(
    Object.keys(FIRST_USES).map((name, i) => [name, median(rounds.map((round) => round[i]))]),
  );
}

export function describe(times) {
  return table(['library', 'time'], Object.entries(times));
}
