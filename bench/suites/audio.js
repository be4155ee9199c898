/** Speech features beside transformers.js and Python, resampling beside a loop, and WAV files beside a copy. */
import {
  createAudioProcessor,
  createAudioStream,
  encodeWav,
  readAudio,
  resample,
} from '../../js/audio/index.js';
import { scope, Tensor } from '../../js/index.js';
import { polyphaseLoop } from '../audio-loops.js';
import { assertClose, noise, race } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'Sound, in ms';
export const engines = ['node', 'chromium'];

const RATE = 16000;
const BLOCK = 128;

/** Python's defaults, spelled out for transformers.js, for clips of so many seconds. */
const CONFIGS = {
  Whisper: (seconds) => ({
    feature_size: 80,
    n_fft: 400,
    hop_length: 160,
    chunk_length: seconds,
    n_samples: seconds * RATE,
    nb_max_frames: seconds * 100,
  }),
  AST: (seconds) => ({
    num_mel_bins: 128,
    max_length: seconds * 102.4,
    do_normalize: true,
    mean: -4.2677393,
    std: 4.5689974,
  }),
};

/** Noise has no silent frame, which we would skip. */
function hiss(length) {
  const integers = new Int16Array(noise(2 * length).buffer);
  return new Float32Array(length).map((_, i) => integers[i] / 2 ** 15);
}

/** In a page, its filter bank runs in onnxruntime-web, which it would fetch from a CDN. */
async function loadTransformers({ modulesUrl }) {
  const name = '@huggingface/transformers';
  if (!modulesUrl) return import(name);
  const transformers = await import(`${modulesUrl}/${name}/dist/transformers.js`);
  const wasmPaths = `${modulesUrl}/onnxruntime-web/dist/`;
  Object.assign(transformers.env.backends.onnx.wasm, { wasmPaths, numThreads: 1 });
  return transformers;
}

async function runPython(python, name, samples) {
  const { execFileSync } = await import('node:child_process');
  const script = decodeURI(new URL('../audio.py', import.meta.url).pathname);
  return JSON.parse(execFileSync(python, [script, name], { input: samples, maxBuffer: 2 ** 25 }));
}

/** Like transformers.js, it ends with its own kind of tensor, whose `data` is at hand. */
function featuresRunner(name, seconds, use = (data) => data[0]) {
  const type = `${name}FeatureExtractor`;
  const processor = createAudioProcessor(CONFIGS[name](seconds), { type });
  const samples = hiss(seconds * RATE);
  return () => scope(() => use(Object.values(processor.process(samples))[0].data));
}

async function measureFeatures(name, seconds, transformers, python) {
  const config = { ...CONFIGS[name](seconds), sampling_rate: RATE };
  const extractor = new transformers[`${name}FeatureExtractor`](config);
  const samples = hiss(seconds * RATE);
  const runners = {
    ours: featuresRunner(name, seconds),
    tenfold: featuresRunner(name, 10 * seconds),
    theirs: async () => Object.values(await extractor(samples))[0].data,
  };
  const features = featuresRunner(name, seconds, (data) => data.slice())();
  // A frame of noise may have next to nothing in a narrow band, whose logarithm is then uncertain.
  assertClose(`transformers.js's ${name}`, await runners.theirs(), features, 1e-2);
  const native = python && (await runPython(python, name, samples));
  if (native) assertClose(`Python's ${name}`, native.values, features, 1e-2);
  const job = `${name}'s features of ${seconds} s`;
  return { job, peer: 'transformers.js', python: native?.milliseconds, ...(await race(runners)) };
}

async function measureResampling(from) {
  const long = hiss(300 * from);
  const samples = long.slice(0, 30 * from);
  const loop = polyphaseLoop(from, RATE);
  const ours = (clip) => () => scope(() => resample(clip, { from, to: RATE }).toTypedArray());
  const runners = { ours: ours(samples), tenfold: ours(long), theirs: () => loop(samples) };
  assertClose('the polyphase loop', runners.theirs(), runners.ours(), 1e-5);
  const job = `30 s from ${from.toLocaleString('en')} to 16,000 Hz`;
  return { job, peer: 'a tuned polyphase loop', ...(await race(runners)) };
}

/** The copy goes into an array that is there already, and our result stays a Tensor. */
async function measureWav() {
  const sampleRate = 44100;
  const second = hiss(sampleRate);
  const fileOf = (seconds) =>
    scope(() => {
      const channel = Tensor.from(second).broadcastTo([seconds, sampleRate]).reshape(-1);
      return encodeWav({ samples: channel.broadcastTo([2, channel.size(0)]), sampleRate });
    });
  const [file, tenth] = [fileOf(600), fileOf(60)];
  const { samples } = await readAudio(file);
  assertClose('readAudio', samples.slice([-sampleRate, null]).toTypedArray(), second);
  samples.dispose();
  const copy = new Uint8Array(file.length);
  const read = (bytes) => async () => (await readAudio(bytes)).samples.dispose();
  const times = await race({ ours: read(file), tenth: read(tenth), theirs: () => copy.set(file) });
  const job = 'A 16-bit stereo WAV file of 10 minutes, to mono';
  return { job, peer: 'a copy of its bytes', ...times, growth: times.ours / times.tenth };
}

/** Microseconds for each push, as in the microphone's recipe. */
async function measurePush(from) {
  const stream = createAudioStream({ from, to: RATE, size: 576, hop: 512 });
  const block = hiss(BLOCK);
  const { thousand } = await race({
    thousand() {
      for (let i = 0; i < 1000; i++) stream.push(block).dispose();
    },
  });
  stream.dispose();
  return thousand;
}

export async function measure(host) {
  // A large result makes the collector run, which should not have to visit transformers.js.
  const wav = await measureWav();
  const transformers = await loadTransformers(host);
  const jobs = [
    await measureFeatures('Whisper', 30, transformers, host.python),
    await measureFeatures('AST', 10, transformers, host.python),
    await measureResampling(48000),
    await measureResampling(44100),
    wav,
  ];
  return { jobs, push: await measurePush(48000) };
}

export function describe({ jobs, push }) {
  const rows = jobs.map(({ job, ours, peer, theirs, python, tenfold, growth = tenfold / ours }) => [
    ...[job, ours, peer, theirs, `${(theirs / ours).toFixed(2)}×`],
    ...[python, ratio(growth, 1)],
  ]);
  const head = ['job', 'ours', 'peer', 'its time', 'our speed', 'Python', 'ten times the sound'];
  return `${table(head, rows)}
A stream's \`push\` of ${BLOCK} samples at 48,000 Hz takes ${push.toFixed(1)} µs of the 2,667 that they last.
`;
}
