/** Opening and reading files. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeSafetensors, openSafetensors } from '../../js/files/index.js';
import { scope, Tensor } from '../../js/index.js';
import { assertClose, noise, race } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'Files, in ms';
export const engines = ['node'];

async function openHeader(count) {
  const weight = Tensor.zeros([2, 4], 'bfloat16');
  const file = encodeSafetensors(
    new Map(
      Array.from({ length: count }, (_, i) => [
        `model.layers.${i}.self_attn.q_proj.weight`,
        weight,
      ]),
    ),
  );
  const text = new TextDecoder().decode(file.subarray(8, -count * weight.nbytes));
  assertClose('the header', [(await openSafetensors(file)).tensors.size], [count]);
  return {
    name: `Open a header of ${count} tensors`,
    peer: 'JSON.parse',
    times: await race({ ours: () => openSafetensors(file), peer: () => JSON.parse(text) }, 9),
  };
}

async function readFromPath() {
  const folder = mkdtempSync(join(tmpdir(), 'dlw-bench-'));
  const path = join(folder, 'large.safetensors');
  const row = noise(1e6);
  try {
    writeFileSync(
      path,
      scope(() => encodeSafetensors({ w: Tensor.from(row).broadcastTo([256, 1e6]) })),
    );
    const read = async () => (await openSafetensors(path)).read('w');
    const checked = await read();
    assertClose('the last row', checked.slice(-1).data, row);
    checked.dispose();
    const times = await race(
      { ours: async () => (await read()).dispose(), peer: () => readFile(path) },
      7,
    );
    return { name: 'Read 256 MB from a path', peer: 'fs.readFile', times };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function measure() {
  return [await openHeader(10_000), await openHeader(100_000), await readFromPath()];
}

export function describe(files) {
  return table(
    ['job', 'ours', 'peer', 'its time', 'ours / peer'],
    files.map(({ name, peer, times }) => [
      name,
      times.ours,
      `\`${peer}\``,
      times.peer,
      ratio(times.ours, times.peer),
    ]),
  );
}
