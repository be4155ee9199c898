/** One job, as we do it and as the peers do, with every output checked before any is timed. */
import { scope, Tensor } from '../js/index.js';
import { assertClose } from './measure.js';

/** Our ways to do a job, and the limit. Call `release` after timing them. */
export function ourRunners(job) {
  const data = job.input();
  const copyIn = (array) => Tensor.fromBytes(array, job.shape, job.dtype);
  const tensor = copyIn(data);
  const expected = scope(() => job.run(tensor).toTypedArray());
  const out = new expected.constructor(expected.length);
  const from = new Uint8Array(Math.max(data.byteLength, expected.byteLength)).fill(1);
  const to = new Uint8Array(from.length);
  const { endToEnd = (array) => job.run(copyIn(array)) } = job;
  const { toArray = (array, into) => endToEnd(array).toTypedArray({ out: into }) } = job;
  const runners = {
    limit: () => to.set(from),
    kernel: () => job.run(tensor).dispose(),
    inPlace: () => scope(() => endToEnd(data).data[0]),
    reused: () => scope(() => toArray(data, out)),
    fresh: () => scope(() => toArray(data)),
  };
  for (const result of [
    scope(() => endToEnd(data).toTypedArray()),
    runners.reused(),
    runners.fresh(),
  ]) {
    assertClose(job.name, result, expected);
  }
  return { data, expected, runners, release: () => tensor.dispose() };
}

/** Ours and the peers'. `runnersFor` comes from `loadPeers`. */
export async function allRunners(job, runnersFor) {
  const { data, expected, runners, release } = ourRunners(job);
  const peers = await runnersFor(job, data, new expected.constructor(expected.length));
  for (const [name, run] of Object.entries(peers.runners)) {
    const tolerance = (name === 'onnxruntime-web' && job.onnxTolerance) || job.tolerance;
    assertClose(`${name}, on ${job.name},`, await run(), expected, tolerance);
  }
  return {
    runners: { ...runners, ...peers.runners },
    release: () => peers.release().then(release),
  };
}

/** How many times as fast we are as the fastest peer that ends with the same thing in hand. */
export function gainsOf(times) {
  const onnx = times['onnxruntime-web'];
  return {
    inPlace: Math.min(times['hand JS'], onnx) / times.inPlace,
    reused: times['hand JS'] / times.reused,
    fresh: Math.min(times['hand JS, new array'], onnx) / times.fresh,
  };
}
