/** Every frame of a camera or a video file as a model's input, and the time that it takes. */
import { preprocessFrom, toPixels } from 'dlpack-wasm/image';
import { showCode } from '../common/code.js';
import { byId, onEdit, paint, showFacts } from '../common/dom.js';
import { reveal } from '../common/focus.js';
import { formatList } from '../common/format.js';
import { explain, Job } from '../common/job.js';
import { onLeave } from '../common/panel.js';
import { codeOf, optionsOf, RECIPES } from '../common/recipes.js';
import { onFiles } from '../common/user-files.js';

const TIMED_FRAMES = 30;
/** @type {Record<string, string>} By the name of the browser's error. */
const CAMERA_PROBLEMS = {
  NotAllowedError: "The camera was refused. Allow it in the browser's settings for this page",
  NotFoundError: 'No camera was found. Connect one',
  NotReadableError: 'The camera is in use. Close the program that has it',
};

/** @type {HTMLFormElement} */
const form = byId('live-options');
/** @type {HTMLVideoElement} */
const video = byId('live-video');
/** @type {HTMLButtonElement} */
const stopButton = byId('live-stop');
const job = new Job(byId('live-error'), { cancellable: true });
/** @type {number[]} In milliseconds, for the last frames of this source and recipe. */
let times = [];

/**
 * Calls `release` when the run ends, which it may have done already.
 * @param {AbortSignal} signal
 * @param {() => void} release
 */
function untilAborted(signal, release) {
  if (signal.aborted) release();
  signal.throwIfAborted();
  signal.addEventListener('abort', release);
}

/** @param {AbortSignal} signal */
async function playCamera(signal) {
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { width: 1280, height: 720 } });
  } catch (cause) {
    const problem = CAMERA_PROBLEMS[Object(cause).name] ?? 'The camera did not start. Try again';
    throw new Error(`${problem}, or pick a video file.`, { cause });
  }
  untilAborted(signal, () => stream.getTracks().forEach((track) => track.stop()));
  Object.assign(video, { srcObject: stream, controls: false });
  await video.play();
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function playFile(file, signal) {
  const src = URL.createObjectURL(file);
  untilAborted(signal, () => URL.revokeObjectURL(src));
  Object.assign(video, { src, controls: true });
  try {
    await video.play();
    if (video.videoWidth === 0) throw new Error('it has sound alone');
  } catch (cause) {
    const advice = 'Pick an MP4 or WebM file that is not damaged.';
    throw new Error(`The browser cannot play a video in ${file.name}. ${advice}`, { cause });
  }
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  byId('live-hint').hidden = isRunning;
  byId('live-result').hidden = stopButton.disabled = !isRunning;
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
  await new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ message) => () => reject(new Error(message));
    video.requestVideoFrameCallback(resolve);
    form.addEventListener('input', resolve, until);
    signal.addEventListener('abort', resolve, until);
    video.addEventListener('error', fail('The video is damaged here. Pick another.'), until);
    video.addEventListener('ended', fail('The video has ended. Start it again.'), until);
  }).finally(() => waiting.abort());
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
    '  await new Promise((resolve) => video.requestVideoFrameCallback(resolve));',
    '  const input = await preprocessFrom(video, options);',
    '  // Run your model here.',
    '  input.dispose();',
    '}',
  ]);
}

form.recipe.append(...Object.keys(RECIPES).map((name) => new Option(name)));
form.recipe.value = 'YOLO letterbox';
onEdit(form, showRecipe);
byId('camera').addEventListener('click', () => start('the camera', playCamera));
stopButton.addEventListener('click', () => {
  job.cancel();
  byId('camera').focus();
});
onFiles(byId('live'), ['video'], ([{ file }]) =>
  start(file.name, (signal) => playFile(file, signal)),
);
onLeave(byId('live'), () => job.cancel());
showRecipe();
