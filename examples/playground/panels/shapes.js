/** The shapes that a threshold finds in a photo, and a part of it straightened by four corners. */
import { scope } from 'dlpack-wasm';
import { toPixels } from 'dlpack-wasm/image';
import { minAreaRect } from 'dlpack-wasm/postprocess';
import { showCode } from '../common/code.js';
import { byId, onEdit, paint, showFacts } from '../common/dom.js';
import { unreadablePhoto } from '../common/file-kinds.js';
import { reveal } from '../common/focus.js';
import { formatList } from '../common/format.js';
import { Job } from '../common/job.js';
import { bestMilliseconds } from '../common/timing.js';
import { onFiles } from '../common/user-files.js';
import { Corners, isConvex } from '../shapes/corners.js';
import {
  codeToFind,
  codeToStraighten,
  findShapes,
  readPhoto,
  straighten,
} from '../shapes/steps.js';

/** @import { Task } from '../common/job.js' */
/** @import { Photo, Settings } from '../shapes/steps.js' */

const SAMPLE = new URL('../shapes/desk.png', import.meta.url);
/** Those of the ticket in the sample. */
const SAMPLE_CORNERS = [
  [168, 118],
  [472, 74],
  [540, 268],
  [150, 344],
];
/** Where the corners start on another photo, as shares of its sides. */
const INSET_CORNERS = [
  [0.2, 0.2],
  [0.8, 0.15],
  [0.85, 0.85],
  [0.15, 0.8],
];
const BACKGROUND = [18, 20, 38];
const COLOURS = [
  [110, 160, 255],
  [255, 176, 70],
  [90, 210, 160],
  [245, 115, 150],
  [185, 145, 255],
  [240, 228, 110],
  [95, 215, 235],
];

const panel = byId('shapes');
/** @type {HTMLFormElement} */
const form = byId('shape-options');
const reading = new Job(byId('shape-error'));
const finding = new Job(byId('shape-error'), { outputs: [byId('shape-result')] });
// The corners are no output of this job: they stay in reach when it fails.
const straightening = new Job(byId('straight-error'), {
  outputs: [byId('straight-picture'), byId('straight-result')],
});
const corners = new Corners(byId('corner-stage'), () =>
  straightening.run('Straightening', showStraight),
);
/** @type {Photo} */
let photo;
/** @type {Int32Array[]} */
let outlines = [];

/**
 * Shows facts at once, and the time that `work` takes when it is known.
 * @param {HTMLElement} list
 * @param {Record<string, string>} facts
 * @param {() => unknown} work
 * @param {Task} task
 */
async function showTimed(list, facts, work, { signal, ready }) {
  showFacts(list, { ...facts, time: '…' });
  ready();
  const time = await bestMilliseconds(() => scope(() => void work()), signal);
  showFacts(list, { ...facts, time: `${time.toFixed(2)} ms` });
}

/** @param {ReturnType<typeof findShapes>} shapes */
function drawShapes({ mask, labels, components, outlines }) {
  const palette = [BACKGROUND, ...components.map((_, i) => COLOURS[i % COLOURS.length])];
  paint(byId('shape-mask'), toPixels(mask));
  paint(byId('shape-labels'), toPixels(labels, { palette }));
  const path = outlines.map((points) => `M${points.join(' ')}Z`).join('');
  byId('shape-outlines').setAttribute('d', path);
  const largest = components.reduce((most, { area }) => Math.max(most, area), 0);
  return {
    labels: `${labels.dtype} ${formatList(labels.shape)}`,
    components: String(components.length),
    'the largest': components.length > 0 ? `${largest} px` : 'none',
    outlines: String(outlines.length),
  };
}

/** @param {Task} task */
function showShapes(task) {
  /** @type {Settings} */
  const settings = {
    level: form.level.valueAsNumber,
    isDark: form.side.value === 'darker',
    mode: form.mode.value,
  };
  byId('shape-level').textContent = form.level.value;
  const facts = scope(() => {
    const shapes = findShapes(photo, settings);
    outlines = shapes.outlines;
    return drawShapes(shapes);
  });
  showCode(byId('shape-code'), codeToFind(photo, settings));
  return showTimed(byId('shape-facts'), facts, () => findShapes(photo, settings), task);
}

/** @param {Task} task */
function showStraight(task) {
  const { points } = corners;
  if (!isConvex(points)) {
    throw new Error('No rectangle looks like this: the corners cross, dent or line up. Move one.');
  }
  const facts = scope(() => {
    const straight = straighten(photo, points);
    paint(byId('straight'), toPixels(straight));
    return { straight: `${straight.dtype} ${formatList(straight.shape)}` };
  });
  showCode(byId('straight-code'), codeToStraighten(photo, points));
  return showTimed(byId('straight-facts'), facts, () => straighten(photo, points), task);
}

function fitCorners() {
  const rectangles = outlines.map((points) => minAreaRect(points));
  const [largest] = rectangles.sort((a, b) => b.width * b.height - a.width * a.height);
  if (largest) return corners.place(largest.corners, photo.pixels);
  reading.run('Fitting', () => {
    throw new Error('There is no shape to fit the corners to. Move the threshold.');
  });
}

/** @param {string} name */
function showPhoto(name) {
  const { width, height } = photo.pixels;
  const shrunk = photo.options.resize ? 'shrunk to ' : '';
  byId('shape-name').textContent = `${name}, ${shrunk}${width}×${height}`;
  for (const stage of panel.querySelectorAll('.stage')) {
    paint(/** @type {HTMLCanvasElement} */ (stage.querySelector('canvas')), photo.pixels);
    stage.querySelector('svg')?.setAttribute('viewBox', `0 0 ${width} ${height}`);
  }
  panel.style.setProperty('--ratio', String(width / height));
}

/**
 * A file that cannot be read leaves the last photo on show.
 * @param {File} file
 * @param {number[][]} [start] The corners.
 */
function choosePhoto(file, start) {
  return reading.run(`Reading ${file.name}`, async ({ signal }) => {
    const next = await readPhoto(file).catch((cause) => {
      throw unreadablePhoto(file.name, cause);
    });
    signal.throwIfAborted();
    photo = next;
    showPhoto(file.name);
    finding.run('Finding shapes', showShapes);
    const { width, height } = photo.pixels;
    corners.place(start ?? INSET_CORNERS.map(([x, y]) => [x * width, y * height]), photo.pixels);
  });
}

await choosePhoto(new File([await (await fetch(SAMPLE)).blob()], 'desk.png'), SAMPLE_CORNERS);
onEdit(form, () => finding.run('Finding shapes', showShapes));
onFiles(panel, ['photo'], async ([{ file }]) => {
  if (await choosePhoto(file)) reveal(byId('shape-pictures'));
});
byId('fit-corners').addEventListener('click', fitCorners);
