/** Opens a checkpoint of any format, and ties its table, charts, details and heat map together. */
import { toUrl } from '../files/address.js';
import { layerOf, showChart } from '../files/charts.js';
import { showDetails } from '../files/details.js';
import { showHeatMap } from '../files/heat-map.js';
import { search, totalBytes, withoutTies } from '../files/items.js';
import { openModel, originOf } from '../files/opening.js';
import { openingProblem, readingProblem } from '../files/problems.js';
import { sampleFile } from '../files/sample-file.js';
import { TensorTable } from '../files/tensor-table.js';
import { byId, element } from '../common/dom.js';
import { keepFocus, reveal } from '../common/focus.js';
import { count, formatSize } from '../common/format.js';
import { FieldError, Job } from '../common/job.js';
import { onFiles } from '../common/user-files.js';

/** @import { Item } from '../files/items.js' */
/** @import { Opened, Source } from '../files/opening.js' */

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

function showMatches() {
  const items = current?.items ?? [];
  const matches = search(items, query.value);
  const stored = withoutTies(matches);
  const ties = stored.length < matches.length ? ', with tied weights counted once' : '';
  byId('match-count').textContent =
    `${matches.length} of ${count(items.length, 'tensor')}, ${formatSize(totalBytes(stored))}${ties}`;
  table.show(matches);
}

/**
 * Closes the file that is shown, and shows `next`.
 * @param {Opened} next
 */
function show(next) {
  reading.cancel();
  current?.file.close();
  current = next;
  const { origin, file, items, kind, notes } = next;
  byId('file-error').replaceChildren(); // it was about the file before
  byId('file-hint').hidden = byId('preview').hidden = true;
  byId('listing').hidden = byId('charts').hidden = false;
  byId('file-name').textContent = origin.name;
  byId('file-format').textContent = kind;
  byId('file-notes').replaceChildren(...notes.map((note) => element('li', {}, note)));
  query.value = '';
  showMatches();
  showChart(byId('dtype-chart'), items, ({ encoding }) => encoding);
  showChart(byId('layer-chart'), items, layerOf);
  showDetails(byId('file-details'), file);
}

/**
 * If that fails, the file on show stays open.
 * @param {Source} source
 */
async function open(source) {
  const origin = originOf(source);
  const isOpen = await opening.run(`Opening ${origin.name}`, async (task) => {
    const opened = await openModel(source, task).catch((error) => {
      throw openingProblem(origin, error);
    });
    keepFocus(() => show(opened), query);
  });
  if (isOpen) reveal(byId('listing-head'));
}

function openUrl() {
  const url = toUrl(form.url.value);
  if (url) return open(url);
  opening.run('Opening', () => {
    const advice = 'Start it with https://, or pick a file that is on this device.';
    throw new FieldError(form.url, `this is no web address. ${advice}`);
  });
}

// A File's name is its path here, by which a model's files find each other in a folder.
onFiles(byId('files'), ['model', 'config', 'folder'], (given) =>
  open(given.map(({ file, path }) => new File([file], path))),
);
query.addEventListener('input', showMatches);
byId('sample-file').addEventListener('click', () => open([sampleFile()]));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  openUrl();
});
