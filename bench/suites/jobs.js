/** Copies and casts, beside their peers and the limit. */
import { makeJobs } from '../jobs.js';
import { race } from '../measure.js';
import { loadPeers } from '../peers.js';
import { figure, geometricMean, ratio, table } from '../report.js';
import { allRunners, gainsOf } from '../runners.js';

export const title = 'Copies and casts, in ms';
export const engines = ['chromium', 'node'];

export async function measure(host) {
  const runnersFor = await loadPeers(host);
  const results = [];
  for (const job of makeJobs(1)) {
    const { runners, release } = await allRunners(job, runnersFor);
    const times = await race(runners);
    results.push({ name: job.name, times, gains: gainsOf(times) });
    await release();
  }
  return results;
}

const ENDS = { inPlace: 'left in place', reused: 'reused array', fresh: 'new array' };
const PEERS = ['hand JS', 'hand JS, new array', 'onnxruntime-web'];
const OTHER_PEERS = ['TF.js', 'ndarray', 'numpy-ts'];

export function describe(jobs) {
  const ours = jobs.map(({ name, times, gains }) => [
    name,
    times.limit,
    `${figure(times.kernel)} (${ratio(times.kernel, times.limit)})`,
    ...Object.keys(ENDS).map((end) => `${figure(times[end])} (${ratio(gains[end], 1)})`),
  ]);
  const means = Object.entries(ENDS).map(
    ([end, words]) => `${words} ${ratio(geometricMean(jobs.map(({ gains }) => gains[end])), 1)}`,
  );
  const peers = jobs.map(({ name, times }) => [
    name,
    ...PEERS.map((peer) => times[peer]),
    ...OTHER_PEERS.map((peer) => times[peer]),
  ]);
  return [
    table(
      [
        'job',
        'limit',
        'kernel (over the limit)',
        ...Object.values(ENDS).map((end) => `${end} (gain)`),
      ],
      ours,
    ),
    `Geometric means of the gains: ${means.join(', ')}.\n`,
    table(['job', ...PEERS, ...OTHER_PEERS], peers),
  ].join('\n');
}
