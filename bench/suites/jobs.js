/** Each job beside its peers and the limit, at the standard size and at larger ones. */
import { scope, Tensor } from '../../js/index.js';
import { imageJob, makeJobs } from '../jobs.js';
import { assertClose, race } from '../measure.js';

/** Our two runners and the limit, and our output to check the peers against. */
function prepare(job) {
  const data = job.input();
  const tensor = Tensor.fromBytes(data, job.shape, job.dtype);
  const expected = scope(() => job.run(tensor).toTypedArray());
  const from = new Uint8Array(Math.max(data.byteLength, expected.byteLength)).fill(1);
  const to = new Uint8Array(from.length);
  const endToEnd =
    job.endToEnd ?? ((array) => job.run(Tensor.fromBytes(array, job.shape, job.dtype)));
  const runners = {
    limit: () => to.set(from),
    kernel: () => job.run(tensor).dispose(),
    ours: () => scope(() => endToEnd(data).data[0]),
  };
  assertClose(
    job.name,
    scope(() => endToEnd(data).toTypedArray()),
    expected,
  );
  return { data, tensor, expected, runners };
}

async function againstPeers(job, runnersFor) {
  const { data, tensor, expected, runners } = prepare(job);
  const peers = await runnersFor(job, data, new expected.constructor(expected.length));
  for (const [name, run] of Object.entries(peers.runners)) {
    const tolerance = (name === 'onnxruntime-web' && job.onnxTolerance) || job.tolerance;
    assertClose(`${name}, on ${job.name},`, await run(), expected, tolerance);
  }
  const times = await race({ ...runners, ...peers.runners });
  await peers.release();
  tensor.dispose();
  return { name: job.name, times };
}

export async function jobs({ runnersFor }) {
  const results = [];
  for (const job of makeJobs(1)) results.push(await againstPeers(job, runnersFor));
  return results;
}

/** Races our runners on several jobs at once, and gives each one's time for an input element. */
async function perElement(sizes) {
  const prepared = sizes.map(prepare);
  const times = await race(
    Object.fromEntries(
      prepared.flatMap(({ runners }, i) =>
        Object.entries(runners).map(([name, run]) => [`${name} ${i}`, run]),
      ),
    ),
    7,
  );
  return prepared.map(({ tensor }, i) => {
    tensor.dispose();
    const nanoseconds = (name) => (times[`${name} ${i}`] * 1e6) / tensor.numel();
    return {
      name: sizes[i].name,
      limit: nanoseconds('limit'),
      kernel: nanoseconds('kernel'),
      ours: nanoseconds('ours'),
    };
  });
}

export async function scale() {
  const large = makeJobs(10);
  const results = [];
  for (const [i, job] of makeJobs(1).entries()) results.push(await perElement([job, large[i]]));
  return results;
}

export async function resize({ runnersFor, racePillow }) {
  const frame = imageJob(1920, 1080, 224);
  return {
    ...(await againstPeers(frame, runnersFor)),
    pillow: await racePillow?.(frame),
    sizes: await perElement([frame, imageJob(3840, 2160, 224), imageJob(6000, 4000, 224)]),
  };
}
