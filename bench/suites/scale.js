/** Whether an element costs more in a tensor of ten times the size. */
import { makeJobs } from '../jobs.js';
import { race } from '../measure.js';
import { ratio, table } from '../report.js';
import { ourRunners } from '../runners.js';

export const title = 'Copies and casts of ten times the elements';
export const engines = ['chromium', 'node'];

const numelOf = ({ shape }) => shape.reduce((a, b) => a * b);

export async function measure() {
  const large = makeJobs(10);
  const results = [];
  for (const [i, job] of makeJobs(1).entries()) {
    const [a, b] = [job, large[i]].map(ourRunners);
    const times = await race(
      {
        smallLimit: a.runners.limit,
        small: a.runners.kernel,
        limit: b.runners.limit,
        kernel: b.runners.kernel,
      },
      7,
    );
    results.push({ name: large[i].name, growth: numelOf(large[i]) / numelOf(job), times });
    a.release();
    b.release();
  }
  return results;
}

export function describe(jobs) {
  return table(
    ['job', "change in an element's time", "the limit's change", 'kernel over the limit'],
    jobs.map(({ name, growth, times }) => [
      name,
      ratio(times.kernel, growth * times.small),
      ratio(times.limit, growth * times.smallLimit),
      ratio(times.kernel, times.limit),
    ]),
  );
}
