/** Pillow's bilinear resize to 224x224 with normalizing, from three sizes of photo. */
import { imageJob } from '../jobs.js';
import { race } from '../measure.js';
import { loadPeers } from '../peers.js';
import { figure, ratio, table } from '../report.js';
import { allRunners, gainsOf, ourRunners } from '../runners.js';
import { startTimedProcess } from '../timed-process.js';

export const title = 'Resizing as Pillow does, in ms';
export const engines = ['chromium', 'node'];

export async function measure(host) {
  const [frame, ...larger] = [
    [1920, 1080],
    [3840, 2160],
    [6000, 4000],
  ].map((size) => imageJob(...size, 224));
  const { runners } = await allRunners(frame, await loadPeers(host));
  for (const job of larger) runners[job.name] = ourRunners(job).runners.inPlace;
  const pillow = host.python && (await startTimedProcess(host.python, ['pillow.py'], frame));
  const times = await race({ ...runners, ...(pillow && { pillow: pillow.run }) });
  const perPixel = ({ shape }, time) => time / shape[0] / shape[1];
  return {
    name: frame.name,
    times: { ...times, pillow: pillow?.finish() },
    gains: gainsOf(times),
    larger: larger.map((job) => ({
      name: job.name,
      time: times[job.name],
      change: perPixel(job, times[job.name]) / perPixel(frame, times.inPlace),
    })),
  };
}

export function describe({ name, times, gains, larger }) {
  const ours = (end) => `${figure(times[end])} (${ratio(gains[end], 1)})`;
  const notes = larger.map(
    (job) =>
      `${job.name}: ${figure(job.time)} ms, ${ratio(job.change, 1)} the time for a source pixel.`,
  );
  return `${table(
    [
      'job',
      'left in place (gain)',
      'reused array (gain)',
      'new array (gain)',
      'hand JS',
      'onnxruntime-web',
      'native Pillow',
    ],
    [
      [
        name,
        ours('inPlace'),
        ours('reused'),
        ours('fresh'),
        times['hand JS'],
        times['onnxruntime-web'],
        times.pillow,
      ],
    ],
  )}\n${notes.join('\n')}\n`;
}
