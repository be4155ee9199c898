// Usage: node examples/demo.js [PHOTO | --audio WAV]
// From a photo to the input of an ImageNet classifier, as torchvision makes it, or from a recording
// to the input of Whisper, as transformers makes it.
import { fileURLToPath } from 'node:url';
import { scope, Tensor } from 'dlpack-wasm';
import { createAudioProcessor, readAudio } from 'dlpack-wasm/audio';
import { IMAGENET, preprocess, readPixels } from 'dlpack-wasm/image';
import sharp from 'sharp';

const RECIPE = {
  resize: { shortest: 256 },
  crop: { width: 224, height: 224, rounding: 'torchvision' },
  ...IMAGENET,
};
const RUNS = 101;

function show(title, tensor) {
  const { dtype, shape, strides, device, nbytes } = tensor;
  console.log(`\n${title}`);
  console.log(`  ${dtype} [${shape.join(', ')}] on ${device}, strides [${strides.join(', ')}]`);
  console.log(
    `  ${tensor.numel()} elements in ${nbytes} bytes, ${tensor.is_contiguous() ? '' : 'not '}contiguous`,
  );
}

function showStatistics(name, { data }) {
  const mean = data.reduce((sum, x) => sum + x) / data.length;
  const std = Math.sqrt(data.reduce((sum, x) => sum + (x - mean) ** 2, 0) / data.length);
  const min = data.reduce((a, b) => Math.min(a, b));
  const max = data.reduce((a, b) => Math.max(a, b));
  const figures = Object.entries({ min, max, mean, std }).map(
    ([key, x]) => `${key} ${x.toFixed(4).padStart(7)}`,
  );
  console.log(`  ${name}  ${figures.join('  ')}`);
}

function showTime(name, work) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    scope(() => void work());
    return performance.now() - start;
  });
  const median = times.sort((a, b) => a - b)[RUNS >> 1];
  console.log(`\n${name} took ${median.toFixed(2)} ms (median of ${RUNS} runs)`);
}

async function readOrExit(read, path, options) {
  try {
    return await read(path, options);
  } catch (error) {
    console.error(`Cannot read ${path}: ${error.message.split('\n')[0]}`);
    process.exit(1);
  }
}

async function showPhoto(path = fileURLToPath(new URL('photos/chelsea.png', import.meta.url))) {
  const { data, width, height } = await readOrExit(readPixels, path, { sharp });
  const rgba = Tensor.fromBytes(data, [height, width, 4], 'uint8');
  const photo = rgba.slice(null, null, [0, 3]).contiguous();
  show('The photo', photo);

  const middle = (size) => [size >> 2, size - (size >> 2)];
  show(
    'Its middle, channels first: a view, so nothing is copied',
    photo.slice(middle(height), middle(width)).permute(2, 0, 1),
  );

  const input = preprocess(photo, RECIPE);
  show('The model input: shortest side to 256, centre crop to 224, ImageNet statistics', input);
  [...'RGB'].forEach((name, channel) => showStatistics(name, input.slice(0, channel)));
  showTime('preprocess', () => preprocess(photo, { ...RECIPE, out: input }));
}

async function showRecording(path) {
  const whisper = createAudioProcessor({}, { type: 'WhisperFeatureExtractor' });
  const recording = await readOrExit(readAudio, path, { mono: false });
  const seconds = recording.samples.size(1) / recording.sampleRate;
  show(`The recording: ${seconds.toFixed(2)} s at ${recording.sampleRate} Hz`, recording.samples);

  const { samples } = await readAudio(recording, { sampleRate: whisper.sampleRate });
  show(`The mean of its channels, resampled to ${whisper.sampleRate} Hz`, samples);

  const extract = () => whisper.process(samples, { truncate: true }).input_features;
  const input = extract();
  const part = seconds > 30 ? 'its first 30 s' : 'padded to 30 s';
  show(`The model input: ${part}, as the logarithms of 80 mel bands for each 10 ms`, input);
  showStatistics('all', input);
  showTime('process', extract);
}

const [first, second] = process.argv.slice(2);
await (first === '--audio' ? showRecording(second) : showPhoto(first));
