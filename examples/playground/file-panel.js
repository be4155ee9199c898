/** Opens a safetensors or .npy file, and ties its table, charts and heat map together. */
import { openNpy, openSafetensors } from '../../js/files/index.js';
import { layerOf, showChart } from './charts.js';
import { showHeatMap } from './heat-map.js';
import { byId, formatSize, onFile, reporting } from './page.js';
import { sampleFile } from './sample-file.js';
import { TensorTable } from './tensor-table.js';

const errorBox = byId('file-error');
const progress = byId('progress');
let file;
let items = [];
let transfer = new AbortController();

/** Runs `work` with a progress bar, and aborts what ran before it. */
async function withProgress(work) {
  transfer.abort();
  const { signal } = (transfer = new AbortController());
  progress.removeAttribute('value');
  progress.hidden = false;
  try {
    await work({
      signal,
      onProgress: ({ loaded, total }) => (progress.value = total ? loaded / total : 1),
    });
  } finally {
    if (!signal.aborted) progress.hidden = true;
  }
}

async function openEither(source, name, options) {
  if (!/\.npy($|[?#])/i.test(name)) return openSafetensors(source, options);
  const { tensor, read, close } = await openNpy(source, options);
  return {
    tensors: new Map([['array', tensor]]),
    read: (_, readOptions) => read(readOptions),
    close,
  };
}

const preview = reporting(errorBox, ({ name, tensor }) =>
  withProgress((options) => showHeatMap(file, name, tensor, options)),
);
const table = new TensorTable(byId('tensor-table'), preview);

function search() {
  const words = byId('search').value.toLowerCase().split(/\s+/);
  const matches = items.filter(({ text }) => words.every((word) => text.includes(word)));
  const nbytes = matches.reduce((sum, { tensor }) => sum + tensor.nbytes, 0);
  byId('match-count').textContent =
    `${matches.length} of ${items.length} tensors, ${formatSize(nbytes)}`;
  table.show(matches);
}

const open = reporting(errorBox, (source, name = source.name) =>
  withProgress(async (options) => {
    const opened = await openEither(source, name, options);
    file?.close();
    file = opened;
    const { compare } = new Intl.Collator('en', { numeric: true });
    items = Array.from(file.tensors, ([key, tensor]) => ({
      name: key,
      tensor,
      text: `${key} ${tensor.dtype}`.toLowerCase(),
    }));
    items.sort((a, b) => compare(a.name, b.name));

    byId('file-name').textContent = name;
    byId('listing').hidden = byId('charts').hidden = false;
    byId('file-hint').hidden = byId('heat-map').hidden = true;
    byId('heat-title').textContent = 'Choose a tensor to see its first rows';
    byId('search').value = '';
    showChart(byId('dtype-chart'), items, ({ tensor }) => tensor.dtype);
    showChart(byId('layer-chart'), items, (item) => layerOf(item.name));
    search();
  }),
);

onFile(byId('file-drop'), open);
byId('search').addEventListener('input', search);
byId('sample-file').addEventListener('click', () => open(sampleFile()));
byId('url-form').addEventListener('submit', (event) => {
  event.preventDefault();
  const url = event.target.url.value.trim();
  open(url, url);
});
