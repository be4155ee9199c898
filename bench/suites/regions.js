/** The regions and outlines of masks against opencv.js, and how their time grows. */
import { scope, Tensor } from '../../js/index.js';
import { connectedComponents, findContours } from '../../js/postprocess/index.js';
import { checkerboard, letters, speckles, spiral, words } from '../masks.js';
import { assertClose, race } from '../measure.js';
import { loadOpenCv } from '../opencv.js';
import { ratio, table } from '../report.js';

export const title = 'Regions and outlines, in ms';
export const engines = ['chromium', 'node'];

const SIDE = 960;
const GROWING_SIDES = [320, 640, 1280];
const PAGES = { words, letters };
const PATTERNS = { 'a checkerboard': checkerboard, 'a spiral': spiral, noise: speckles };

function cvContours(cv, mask, mode) {
  const [contours, hierarchy] = [new cv.MatVector(), new cv.Mat()];
  cv.findContours(mask, contours, hierarchy, mode, cv.CHAIN_APPROX_SIMPLE);
  const outlines = Array.from({ length: contours.size() }, (_, i) => {
    const contour = contours.get(i);
    const points = contour.data32S.slice();
    contour.delete();
    return points;
  });
  contours.delete();
  hierarchy.delete();
  return outlines;
}

function cvComponents(cv, mask) {
  const results = [new cv.Mat(), new cv.Mat(), new cv.Mat()];
  const count = cv.connectedComponentsWithStats(mask, ...results);
  const [stats, centroids] = [results[1].data32S.subarray(5), results[2].data64F.subarray(2)];
  const components = Array.from({ length: count - 1 }, (_, i) => ({
    left: stats[5 * i],
    top: stats[5 * i + 1],
    width: stats[5 * i + 2],
    height: stats[5 * i + 3],
    area: stats[5 * i + 4],
    centroid: [centroids[2 * i], centroids[2 * i + 1]],
  }));
  for (const result of results) result.delete();
  return components;
}

const contoursJob = (mode) => ({
  ours: (mask) => findContours(mask, { mode }),
  peer: (cv, mask) => cvContours(cv, mask, cv[`RETR_${mode.toUpperCase()}`]),
  numbers: (outlines) => outlines.flatMap((outline) => [outline.length, ...outline]),
});

/** `numbers` flattens a result, so that the two can be compared. */
const JOBS = {
  '`findContours`': contoursJob('external'),
  "`findContours`, `'list'`": contoursJob('list'),
  '`connectedComponents`': {
    ours(mask) {
      const { labels, components } = connectedComponents(mask);
      labels.dispose();
      return components;
    },
    peer: cvComponents,
    numbers: (components) =>
      components
        .toSorted((a, b) => a.top - b.top || a.left - b.left || a.area - b.area)
        .flatMap((component) => Object.values(component).flat()),
  },
};

const toTensor = (bytes, side) => Tensor.fromBytes(bytes, [side, side], 'uint8');

async function againstOpenCv(cv, page, bytes) {
  const [tensor, mat] = [toTensor(bytes, SIDE), cv.matFromArray(SIDE, SIDE, cv.CV_8U, bytes)];
  const rows = [];
  for (const [job, { ours, peer, numbers }] of Object.entries(JOBS)) {
    const runners = { ours: () => ours(tensor), peer: () => peer(cv, mat) };
    const found = runners.ours();
    assertClose(`opencv.js, on ${job},`, numbers(runners.peer()), numbers(found), 1e-9);
    rows.push({ job, page, count: found.length, ...(await race(runners, 31)) });
  }
  tensor.dispose();
  mat.delete();
  return rows;
}

async function growth(pattern, make) {
  const masks = scope(() => GROWING_SIDES.map((side) => toTensor(make(side), side)));
  const rows = [];
  for (const [job, { ours }] of Object.entries(JOBS).slice(1)) {
    const runners = masks.map((mask) => () => ours(mask));
    rows.push({ job, pattern, times: Object.values(await race(runners, 5)) });
  }
  for (const mask of masks) mask.dispose();
  return rows;
}

export async function measure(host) {
  const { cv } = await loadOpenCv(host);
  const [speeds, growths] = [[], []];
  for (const [name, make] of Object.entries(PAGES)) {
    speeds.push(...(await againstOpenCv(cv, name, make(SIDE))));
  }
  for (const [name, make] of Object.entries(PATTERNS)) growths.push(...(await growth(name, make)));
  return { speeds, growths };
}

export function describe({ speeds, growths }) {
  const morePixels = (GROWING_SIDES.at(-1) / GROWING_SIDES[0]) ** 2;
  return [
    `The page is ${SIDE}x${SIDE}, and starts in its library's memory. Both end with JS arrays of the outlines, or JS objects of the regions.\n`,
    table(
      ['Job', 'Found', 'dlpack-wasm', 'opencv.js', 'Our speed'],
      speeds.map(({ job, page, count, ours, peer }) => [
        `${job}, of ${page}`,
        String(count),
        ours,
        peer,
        ratio(peer, ours),
      ]),
    ),
    table(
      [
        'Job',
        ...GROWING_SIDES.map((side) => `${side}x${side}`),
        'Time per pixel, last against first',
      ],
      growths.map(({ job, pattern, times }) => [
        `${job}, of ${pattern}`,
        ...times,
        ratio(times.at(-1) / morePixels, times[0]),
      ]),
    ),
  ].join('\n');
}
