/** How the time of `convert` grows with the number of tensors. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { openSafetensors } from '../../js/files/index.js';
import { convertHere } from '../../tests/support/command.js';
import { join as joinParts, py, torch } from '../../tests/support/model-files.js';
import { withScratchFolder } from '../disk.js';
import { assertClose, race, weights } from '../measure.js';
import { ratio, table } from '../report.js';

const COUNTS = [100, 1000];
const NUMEL = 2 ** 11;

export const title = '`convert` of a PyTorch file with tensors of 8 KiB, in ms';
export const engines = ['node'];

/** In a shared storage, each tensor lies before the one that it follows, which is the worst order. */
function checkpoint(values, isShared) {
  const count = values.length / NUMEL;
  const bytes = new Uint8Array(values.buffer);
  const parts = Array.from({ length: count }, (_, i) => count - 1 - i);
  const tensors = parts.map((part) => {
    const place = isShared
      ? { numel: values.length, offset: part * NUMEL }
      : { numel: NUMEL, key: String(part) };
    return [`w${part}`, py.tensor({ type: 'FloatStorage', shape: [NUMEL], ...place })];
  });
  const storages = isShared
    ? [bytes]
    : parts.map((_, i) => bytes.subarray(4 * NUMEL * i, 4 * NUMEL * (i + 1)));
  return joinParts(torch(py.dict(tensors), storages, { isDeflated: isShared }));
}

async function measureIn(folder) {
  const output = join(folder, 'out.safetensors');
  const served = {};
  const server = createServer(({ url }, response) => response.end(served[url]));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const save = (bytes, name) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const serve = (bytes, name) => {
    served[`/${name}`] = bytes;
    return `http://127.0.0.1:${server.address().port}/${name}`;
  };
  const jobs = [];
  try {
    for (const [name, offer, isShared] of [
      ['A path', save, false],
      ['A deflated file, whose tensors share one storage', save, true],
      ['A server that ignores ranges', serve, false],
    ]) {
      const runners = {};
      for (const count of COUNTS) {
        const values = weights(count * NUMEL);
        const source = offer(checkpoint(values, isShared), `${count}.pt`);
        runners[count] = () => convertHere(source, output, { force: true });
        await runners[count]();
        const last = await (await openSafetensors(output)).read(`w${count - 1}`);
        assertClose(name, last.data, values.subarray(-NUMEL));
      }
      jobs.push({ name, times: await race(runners, 3) });
    }
    return { jobs };
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

export function measure() {
  return withScratchFolder(measureIn);
}

export function describe({ jobs }) {
  const [few, many] = COUNTS;
  return table(
    ['source', `${few} tensors`, `${many} tensors`, 'growth'],
    jobs.map(({ name, times }) => [name, times[few], times[many], ratio(times[many], times[few])]),
  );
}
