/** Every frame of a camera or a video file as a model's input, and the time that it takes. */
import { preprocessFrom, toPixels } from 'dlpack-wasm/image';
import { showCode } from '../common/code.js';
import { untilAborted } from '../common/devices.js';
import { byId, onEdit, paint, showFacts } from '../common/dom.js';
import { keepFocus, reveal } from '../common/focus.js';
import { formatList } from '../common/format.js';
import { explain, Job } from '../common/job.js';
import { onLeave } from '../common/panel.js';
import { codeOf, optionsOf, RECIPES } from '../common/recipes.js';
import { onFiles } from '../common/user-files.js';
import { failureOf, playCamera, playFile } from '../live/sources.js';

const TIMED_FRAMES = 30;

/** @type {HTMLFormElement} */
const form = byId('live-options');
/** @type {HTMLVideoElement} */
const video = byId('live-video');
/** @type {HTMLButtonElement} */
const stopButton = byId('live-stop');
const job = new Job(byId('live-error'), { cancellable: true });
/** @type {number[]} In milliseconds, for the last frames of this source and recipe. */
let times = [];

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  byId('live-hint').hidden = isRunning;
  keepFocus(() => {
    byId('live-result').hidden = stopButton.disabled = !isRunning;
  }, byId('camera'));
}

function clearVideo() {
  video.removeAttribute('src');
  video.srcObject = null;
  showRunning(false);
}

/**
 * Waits for a reason to draw: a new frame, or another recipe for a paused one.
 * @param {AbortSignal} signal
 */
async function nextFrame(signal) {
  const waiting = new AbortController();
  const until = { signal: waiting.signal };
  const reason = new Promise((resolve) => {
    video.requestVideoFrameCallback(resolve);
    form.addEventListener('input', resolve, until);
    signal.addEventListener('abort', resolve, until);
  });
  await Promise.race([failureOf(video, waiting.signal), reason]).finally(() => waiting.abort());
  signal.throwIfAborted();
}

/**
 * @param {string} name The source's.
 * @param {number} frame Its number.
 * @param {AbortSignal} signal
 */
async function showFrame(name, frame, signal) {
  const options = optionsOf(RECIPES[form.recipe.value].recipe);
  const start = performance.now();
  const input = await preprocessFrom(video, options).catch((error) => {
    throw explain(`Cannot read a frame of ${name}`, error);
  });
  try {
    signal.throwIfAborted();
    times = [...times, performance.now() - start].slice(-TIMED_FRAMES);
    paint(byId('live-picture'), toPixels(input, options));
    showFacts(byId('live-facts'), {
      'time per frame': `${times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(1)} ms`,
      frames: String(frame),
      source: `${name}, ${video.videoWidth}×${video.videoHeight}`,
      shape: formatList(input.shape),
    });
  } finally {
    input.dispose();
  }
}

/**
 * @param {string} name
 * @param {(signal: AbortSignal) => Promise<void>} play
 */
function start(name, play) {
  job.run(`Starting ${name}`, async ({ signal, ready }) => {
    untilAborted(signal, clearVideo);
    await play(signal);
    signal.throwIfAborted();
    times = [];
    await showFrame(name, 1, signal);
    ready();
    showRunning(true);
    reveal(byId('live-result'));
    for (let frame = 2; ; frame++) {
      await nextFrame(signal);
      await showFrame(name, frame, signal);
    }
  });
}

function showRecipe() {
  times = [];
  showCode(byId('live-code'), [
    ...codeOf(RECIPES[form.recipe.value].recipe),
    'while (!video.ended) {',
    '  await new Promise((resolve) => {',
    '    video.requestVideoFrameCallback(resolve);',
    '    video.onended = resolve; // no frame follows the last',
    '  });',
    '  const input = await preprocessFrom(video, options);',
    '  // Run your model here.',
    '  input.dispose();',
    '}',
  ]);
}

form.recipe.append(...Object.keys(RECIPES).map((name) => new Option(name)));
form.recipe.value = 'YOLO letterbox';
onEdit(form, showRecipe);
byId('camera').addEventListener('click', () =>
  start('the camera', (signal) => playCamera(video, signal)),
);
stopButton.addEventListener('click', () => job.cancel());
onFiles(byId('live'), ['video'], ([{ file }]) =>
  start(file.name, (signal) => playFile(video, file, signal)),
);
onLeave(byId('live'), () => job.cancel());
showRecipe();
