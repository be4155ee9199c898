/** A sound file or the microphone, and the tensors that a model takes of it. */
import { scope } from 'dlpack-wasm';
import { createAudioProcessor, encodeWav } from 'dlpack-wasm/audio';
import { encodeNpy } from 'dlpack-wasm/files';
import { literal, showCode } from '../common/code.js';
import { byId, onEdit, showFacts } from '../common/dom.js';
import { reveal } from '../common/focus.js';
import { explain, Job } from '../common/job.js';
import { onLeave } from '../common/panel.js';
import { bestMilliseconds } from '../common/timing.js';
import { download, onFiles } from '../common/user-files.js';
import { lengthProblem, readSamples } from '../sound/clips.js';
import { record } from '../sound/microphone.js';
import { MODELS } from '../sound/models.js';
import { showPictures, typeOf } from '../sound/result.js';

/** @import { Tensor } from 'dlpack-wasm' */
/** @import { Task } from '../common/job.js' */
/** @import { Clip } from '../sound/clips.js' */

const SAMPLE = new URL('../sound/sample.wav', import.meta.url);
const MAX_RECORDED_SECONDS = 30;
const REDRAW_MILLISECONDS = 200;
/** How long a microphone may take to give its first sample. */
const PATIENCE_MILLISECONDS = 5000;

const panel = byId('sound');
/** @type {HTMLFormElement} */
const form = byId('sound-options');
/** @type {HTMLAudioElement} */
const player = byId('sound-player');
const pictures = byId('sound-pictures');
const recordButton = byId('sound-record');
const job = new Job(byId('sound-error'), { outputs: [byId('sound-result'), byId('sound-save')] });
// A job of its own, so that a refused microphone leaves the result as it is.
const microphone = new Job(byId('sound-error'), { cancellable: true });
/** @type {Clip} */
let clip;
/** @type {{name: string, bytes: Uint8Array<ArrayBuffer>}} What the button saves. */
let npy;
let isRecording = false;

/**
 * @param {object} config
 * @param {boolean} truncate
 * @param {string[]} keys
 */
function codeOf(config, truncate, keys) {
  return [
    "import { createAudioProcessor } from 'dlpack-wasm/audio';",
    '',
    "// Or give it the model's own preprocessor_config.json.",
    `const processor = createAudioProcessor(${literal(config)});`,
    `const { ${keys.join(', ')} } = await processor.processFrom(file${truncate ? ', { truncate: true }' : ''});`,
  ];
}

/**
 * Shows all but the time, and gives the tensors' types.
 * @param {Parameters<typeof showPictures>[0]} sound
 * @param {() => Record<string, Tensor>} process
 */
function showInputs(sound, process) {
  const model = MODELS[form.model.value];
  const problem = (/** @type {unknown} */ cause) =>
    lengthProblem(sound.name, sound.samples.numel() / sound.sampleRate, form.model.value, cause);
  let inputs;
  try {
    inputs = process();
  } catch (error) {
    if (Object(error).code === 'DLW_RANGE') throw problem(error);
    throw explain(`Cannot process ${sound.name}`, error);
  }
  const input = inputs[model.key];
  if (input.numel() === 0) throw problem(undefined);
  showPictures(sound, model, input);
  npy = { name: `${model.key}.npy`, bytes: encodeNpy(input) };
  return Object.fromEntries(Object.entries(inputs).map(([key, tensor]) => [key, typeOf(tensor)]));
}

/** @param {Task} task */
async function processClip({ signal, ready }) {
  const { config } = MODELS[form.model.value];
  const truncate = form.long.value === 'truncate';
  const processor = createAudioProcessor(config);
  const { sampleRate } = processor;
  const samples = await readSamples(clip, sampleRate);
  try {
    signal.throwIfAborted();
    const process = () => processor.process(samples, { truncate });
    const types = scope(() => showInputs({ name: clip.name, samples, sampleRate }, process));
    showFacts(byId('sound-facts'), { ...types, 'time from the samples': '…' });
    showCode(byId('sound-code'), codeOf(config, truncate, Object.keys(types)));
    ready();
    if (isRecording) return;
    const time = await bestMilliseconds(() => scope(() => void process()), signal);
    showFacts(byId('sound-facts'), { ...types, 'time from the samples': `${time.toFixed(2)} ms` });
  } finally {
    samples.dispose();
  }
}

function update() {
  byId('sound-note').textContent = MODELS[form.model.value].note;
  job.run(`Reading ${clip.name}`, processClip);
}

/** @param {File} file */
function chooseFile(file) {
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(file);
  clip = { name: file.name, source: file };
  update();
}

/** @param {boolean} value */
function setRecording(value) {
  isRecording = value;
  recordButton.textContent = value ? 'Stop recording' : 'Record';
  recordButton.classList.toggle('recording', value);
  player.inert = value;
  player.pause();
}

/**
 * Redraws as the sound arrives, until the user stops it or the model takes no more.
 * @param {Task} task
 */
async function listen({ signal, ready }) {
  const { sampleRate, samples, isCutOff } = await record(MAX_RECORDED_SECONDS, signal);
  ready();
  setRecording(true);
  reveal(pictures);
  signal.addEventListener('abort', () => setRecording(false));
  const audio = { samples: samples(), sampleRate };
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while (isRecording) {
    await new Promise((resolve) => setTimeout(resolve, REDRAW_MILLISECONDS));
    signal.throwIfAborted();
    const { maxSeconds = MAX_RECORDED_SECONDS } = MODELS[form.model.value];
    const limit = Math.floor(maxSeconds) * sampleRate;
    audio.samples = samples().subarray(0, limit);
    const isDead = audio.samples.length === 0 && performance.now() > deadline;
    if (audio.samples.length === limit || isDead || isCutOff()) setRecording(false);
    if (!isRecording || audio.samples.length < sampleRate / 10) continue;
    clip = { name: 'The microphone', source: audio };
    update();
  }
  if (audio.samples.length === 0) {
    throw new Error('No samples came from the microphone. Record again, or pick a sound file.');
  }
  chooseFile(new File([encodeWav(audio)], 'recording.wav', { type: 'audio/wav' }));
  if (isCutOff()) throw new Error('The microphone was cut off. This is what it heard until then.');
  microphone.cancel();
}

async function chooseSample() {
  const response = await fetch(SAMPLE);
  chooseFile(new File([await response.blob()], 'sample.wav', { type: 'audio/wav' }));
}

form.model.append(...Object.keys(MODELS).map((name) => new Option(name)));
await chooseSample();
onEdit(form, () => {
  update();
  reveal(pictures);
});
onFiles(panel, ['sound', 'video'], ([{ file }]) => {
  microphone.cancel();
  chooseFile(file);
  reveal(pictures);
});
recordButton.addEventListener('click', () => {
  if (isRecording) setRecording(false);
  else microphone.run('Waiting for the microphone', listen);
});
byId('sound-sample').addEventListener('click', () => {
  microphone.cancel();
  chooseSample();
});
byId('sound-save').addEventListener('click', () => download(npy.name, npy.bytes));
onLeave(panel, () => {
  if (!isRecording) microphone.cancel();
  setRecording(false);
});
