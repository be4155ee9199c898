/** Opens a checkpoint of any format, and ties its table, charts, details and heat map together. */
import { openTensors } from 'dlpack-wasm/files';
import { nameOf, toUrl } from '../files/address.js';
import { layerOf, showChart } from '../files/charts.js';
import { showDetails } from '../files/details.js';
import { showHeatMap } from '../files/heat-map.js';
import { itemsOf, search, totalBytes } from '../files/items.js';
import { openingProblem, readingProblem } from '../files/problems.js';
import { sampleFile } from '../files/sample-file.js';
import { TensorTable } from '../files/tensor-table.js';
import { byId } from '../common/dom.js';
import { reveal } from '../common/focus.js';
import { count, formatSize } from '../common/format.js';
import { FieldError, Job } from '../common/job.js';
import { onFiles } from '../common/user-files.js';

/** @import { TensorFile } from 'dlpack-wasm/files' */
/** @import { Item } from '../files/items.js' */
/** @import { Origin } from '../files/problems.js' */

/** @typedef {{origin: Origin, kind: string, file: TensorFile, items: Item[]}} Opened */

const PATIENCE = { timeout: 15_000, retries: 1 };
const FORMAT_NAMES = {
  safetensors: 'safetensors',
  npy: 'NumPy .npy',
  npz: 'NumPy .npz',
  gguf: 'GGUF',
  torch: 'PyTorch',
  onnx: 'ONNX',
};

/** @type {HTMLFormElement} */
const form = byId('url-form');
/** @type {HTMLInputElement} */
const query = byId('search');
// Two jobs, so that looking at a tensor of the open file does not end the opening of the next.
const opening = new Job(byId('file-error'), { cancellable: true });
const reading = new Job(byId('file-error'), { cancellable: true });
const table = new TensorTable(byId('tensor-table'), preview);
/** @type {Opened | undefined} */
let current;

/** @param {Item} item */
async function preview(item) {
  if (!current) return;
  const { origin, file } = current;
  byId('preview').hidden = false;
  const isShown = await reading.run(`Reading ${item.name}`, (task) =>
    showHeatMap(file, item, task).catch((error) => {
      throw readingProblem(origin, item, error);
    }),
  );
  if (isShown) reveal(byId('preview'));
}

/**
 * The format, and what keeps the listing from being the whole model.
 * @param {TensorFile} file
 * @param {string[]} names Those of the files that were opened.
 */
function kindOf(file, names) {
  const remarks = [FORMAT_NAMES[file.format]];
  if (file.skipped.size > 0) remarks.push(`${file.skipped.size} skipped`);
  const totals = names.flatMap(
    (name) => /-\d+-of-(\d+)\.(?:safetensors|bin)$/.exec(name)?.[1] ?? [],
  );
  if (totals.length < Number(totals[0])) {
    remarks.push(`only ${totals.length} of the model's ${Number(totals[0])} shards`);
  }
  return remarks.join(', ');
}

function showMatches() {
  const items = current?.items ?? [];
  const matches = search(items, query.value);
  const size = formatSize(totalBytes(matches));
  byId('match-count').textContent =
    `${matches.length} of ${count(items.length, 'tensor')}, ${size}`;
  table.show(matches);
}

/**
 * Closes the file that is shown, and shows `next`, or none.
 * @param {Opened} [next]
 */
function show(next) {
  reading.cancel();
  current?.file.close();
  current = next;
  byId('file-hint').hidden = Boolean(next);
  byId('listing').hidden = byId('charts').hidden = !next;
  byId('preview').hidden = true;
  query.value = '';
  showMatches();
  byId('file-name').textContent = next?.origin.name ?? '';
  if (!next) return;
  const { file, items, kind } = next;
  byId('file-format').textContent = kind;
  showChart(byId('dtype-chart'), items, ({ encoding }) => encoding);
  showChart(byId('layer-chart'), items, layerOf);
  showDetails(byId('file-details'), file);
  reveal(byId('listing-head'));
}

/**
 * @param {string[]} names Those of the files in `source`.
 * @param {URL | File[]} source
 */
function open(names, source) {
  const name = names[0] + (names.length > 1 ? ` and ${count(names.length - 1, 'more file')}` : '');
  const origin = { name, source };
  opening.run(`Opening ${name}`, async ({ signal, onProgress }) => {
    try {
      const file = await openTensors(source, { ...PATIENCE, signal, onProgress });
      if (signal.aborted) file.close();
      else show({ origin, file, items: itemsOf(file), kind: kindOf(file, names) });
    } catch (error) {
      if (!signal.aborted) show();
      throw openingProblem(origin, error);
    }
  });
}

/** @param {File[]} files */
function openFiles(files) {
  open(
    files.map(({ name }) => name),
    files,
  );
}

function openUrl() {
  const url = toUrl(form.url.value);
  if (url) return open([nameOf(url)], url);
  opening.run('Opening', () => {
    const advice = 'Start it with https://, or pick a file that is on this device.';
    throw new FieldError(form.url, `this is no web address. ${advice}`);
  });
}

onFiles(byId('files'), ['model', 'config', 'folder'], (given) =>
  openFiles(given.map(({ file }) => file)),
);
query.addEventListener('input', showMatches);
byId('sample-file').addEventListener('click', () => openFiles([sampleFile()]));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  openUrl();
});
