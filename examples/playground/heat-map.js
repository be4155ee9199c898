/** The first rows of a tensor in a file, as colours. */
import { scope } from '../../js/index.js';
import { byId, element, extremes, formatSize, paint } from './page.js';

const MAX_ROWS = 64;
const MAX_COLUMNS = 256;
const WANTED_BYTES = 2 ** 23;
const MAX_BYTES = 2 ** 28;

/** The `rows` to read, or nothing where the file has to be read whole. */
function rowsToRead(meta) {
  if (meta.ndim === 0 || !meta.is_contiguous()) return undefined;
  const affordable = Math.max(Math.floor(WANTED_BYTES / meta.slice([0, 1]).nbytes), 1);
  return [0, Math.min(meta.ndim === 1 ? MAX_COLUMNS : MAX_ROWS, affordable)];
}

/** As a matrix of float64, with a complex number's real part standing for it. */
function toMatrix(tensor) {
  const real = tensor.dtype.startsWith('complex')
    ? tensor.to('complex128').unsqueeze(-1).bitcast('float64').select(-1, 0)
    : tensor;
  const lines = real.squeeze();
  return lines
    .reshape([lines.ndim > 1 ? lines.size(0) : 1, -1])
    .slice([0, MAX_ROWS], [0, MAX_COLUMNS])
    .to('float64');
}

/** Blue below zero, red above, and black for what is not finite. */
function draw(matrix) {
  const [height, width] = matrix.shape;
  const [min, max] = extremes(matrix.data);
  const limit = Math.max(-min, max) || 1;
  const data = new Uint8ClampedArray(4 * width * height);
  matrix.data.forEach((value, i) => {
    const full = value < 0 ? [33, 90, 200] : [200, 50, 40];
    const colour = full.map((part) =>
      Number.isFinite(value) ? 245 + ((part - 245) * Math.abs(value)) / limit : 0,
    );
    data.set([...colour, 255], 4 * i);
  });
  paint(byId('heat-map'), { data, width, height }).hidden = false;
  return `first ${height}×${width}, from ${Number(min.toPrecision(3))} (blue is negative) to ${Number(max.toPrecision(3))}`;
}

export async function showHeatMap(file, name, meta, options) {
  const caption = (text) =>
    byId('heat-title').replaceChildren(name, ' ', element('span', {}, text));
  const rows = rowsToRead(meta);
  const { nbytes } = rows ? meta.slice(rows) : meta;
  byId('heat-map').hidden = true;
  if (nbytes === 0) return caption('has no elements');
  if (nbytes > MAX_BYTES) return caption(`would need ${formatSize(nbytes)} read for a preview`);
  caption(`reading ${formatSize(nbytes)}`);
  const tensor = await file.read(name, { ...options, rows });
  try {
    caption(`${scope(() => draw(toMatrix(tensor)))}; ${formatSize(nbytes)} read`);
  } finally {
    tensor.dispose();
  }
}
