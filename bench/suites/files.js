/** Opening and reading files. */
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  createSafetensorsWriter,
  encodeSafetensors,
  openSafetensors,
} from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { inRepository, withScratchFolder } from '../disk.js';
import { assertClose, noise, race, weights } from '../measure.js';
import { figure, ratio, table } from '../report.js';

export const title = 'Files, in ms';
export const engines = ['node'];

const COMMAND = inRepository('js/cli/main.js');

async function save(path, w) {
  const writer = await createSafetensorsWriter(path, { w });
  await writer.write('w', w);
  await writer.close();
}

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

async function readFromPath(path) {
  const row = noise(1e6);
  await save(path, Tensor.from(row).broadcastTo([256, 1e6]));
  const read = async () => (await openSafetensors(path)).read('w');
  const checked = await read();
  assertClose('the last row', checked.slice(-1).data, row);
  checked.dispose();
  const times = await race(
    { ours: async () => (await read()).dispose(), peer: () => readFile(path) },
    7,
  );
  return { name: 'Read 256 MB from a path', peer: 'fs.readFile', times };
}

/** An embedding table, and the rows of one prompt's tokens. */
async function readRows(path) {
  const [rows, rowBytes] = [32_000, 3072];
  const bytes = noise(rows * rowBytes);
  const table = Tensor.fromBytes(bytes, [rows, rowBytes / 4]);
  await save(path, table);
  table.dispose();
  const indices = Array.from(new Uint32Array(bytes.buffer, 0, 512), (random) => random % rows);
  const start = statSync(path).size - bytes.length;
  const peer = () => {
    const out = new Uint8Array(indices.length * rowBytes);
    const descriptor = openSync(path);
    indices.forEach((row, i) =>
      readSync(descriptor, out, i * rowBytes, rowBytes, start + row * rowBytes),
    );
    closeSync(descriptor);
    return out;
  };
  const file = await openSafetensors(path);
  const readRow = (row) => file.read('w', { rows: [row, row + 1] });
  assertClose('the rows', (await file.read('w', { indices })).toBytes(), peer());
  assertClose('a row', (await readRow(indices[0])).toBytes(), peer().subarray(0, rowBytes));
  const ways = {
    'by `indices`': async () => (await file.read('w', { indices })).dispose(),
    'with a call for each': async () => {
      for (const row of indices) (await readRow(row)).dispose();
    },
  };
  const times = await race({ ...ways, peer });
  return Object.keys(ways).map((way) => ({
    name: `Read 512 random rows of 3 kB from a path, ${way}`,
    peer: 'fs.readSync',
    times: { ours: times[way], peer: times.peer },
  }));
}

/** The command, in a process that prints its peak memory as it ends. */
async function convert(path) {
  const row = Tensor.from(weights(2 ** 14));
  await save(path, row.broadcastTo([2 ** 13, 2 ** 14]));
  const output = `${path}.bf16`;
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const args = ['--import', `data:text/javascript,${report}`, COMMAND];
  const start = performance.now();
  const { stderr } = spawnSync(process.execPath, [
    ...args,
    'convert',
    path,
    output,
    '--dtype=bf16',
  ]);
  const milliseconds = performance.now() - start;
  const last = await (await openSafetensors(output)).read('w', { slice: [-1] });
  assertClose('the last row', last.data, row.to('bfloat16').data);
  return { milliseconds, residentBytes: 1024 * Number(stderr) };
}

export function measure() {
  return withScratchFolder(async (folder) => {
    const path = join(folder, 'large.safetensors');
    // A child's peak memory starts from its parent's, so this comes while that is small.
    const converting = await convert(path);
    const headers = [await openHeader(10_000), await openHeader(100_000)];
    return { jobs: [...headers, await readFromPath(path), ...(await readRows(path))], converting };
  });
}

export function describe({ jobs, converting }) {
  const rows = jobs.map(({ name, peer, times }) => [
    name,
    times.ours,
    `\`${peer}\``,
    times.peer,
    ratio(times.ours, times.peer),
  ]);
  const { milliseconds, residentBytes } = converting;
  return (
    `${table(['job', 'ours', 'peer', 'its time', 'ours / peer'], rows)}\n` +
    `\`convert --dtype bf16\` of one 512 MiB tensor takes ${figure(milliseconds)} ms, ` +
    `with at most ${figure(residentBytes / 1e6)} MB resident.\n`
  );
}
