// Uses every entry point.
import {
  createAudioProcessor,
  createAudioStream,
  encodeWav,
  melSpectrogram,
  readAudio,
  resample,
} from 'dlpack-wasm/audio';
import { allClose, dtypeInfo, equals, take, Tensor } from 'dlpack-wasm';
import type {
  AllCloseOptions,
  CastOptions,
  DTypeName,
  ExportOptions,
  FromOptions,
  TypedArrayOptions,
} from 'dlpack-wasm';
import {
  createSafetensorsWriter,
  encodeNpz,
  openGguf,
  openNpz,
  openOnnx,
  openTensors,
  openTorch,
} from 'dlpack-wasm/files';
import {
  preprocess,
  preprocessFrom,
  putAlpha,
  readFrames,
  toPixels,
  TURBO,
  type PreprocessOptions,
} from 'dlpack-wasm/image';
import { toOnnx, type LendOptions } from 'dlpack-wasm/interop';
import {
  arange,
  clamp,
  gt,
  meanPool,
  mul,
  normalize,
  search,
  std,
  where,
  type ElementwiseOptions,
} from 'dlpack-wasm/math';
import {
  argmax,
  connectedComponents,
  ctcDecode,
  decodeYolo,
  findContours,
  interpolate,
  minmax,
  nms,
  sample,
  segment,
  sigmoid,
  softmax,
  textBoxes,
  threshold,
  topk,
} from 'dlpack-wasm/postprocess';
import {
  createProcessor,
  createVideoProcessor,
  postProcessMasks,
  postProcessObjectDetection,
  postProcessPanopticSegmentation,
  type DetectedObject,
  type ModelOutputs,
  type Processor,
  type VideoProcessor,
} from 'dlpack-wasm/processors';
import { dequantize, dequantizeBlocks, quantize } from 'dlpack-wasm/quantize';

export function tensors(
  name: string,
  known: DTypeName,
  options: [FromOptions, CastOptions, AllCloseOptions, ExportOptions, TypedArrayOptions],
) {
  let t = Tensor.from([1, 2, 3, 4], dtypeInfo(known), [2, 2]);
  t = t
    .to(name, options[1])
    .to('float16')
    .transpose([1, 0])
    .flip(0, 1)
    .squeeze()
    .view(1, 4)
    .flatten(0, 1);
  const live: Uint16Array = t.dataAs('float16');
  const wide: BigInt64Array<ArrayBuffer> = t.toTypedArray({ dtype: 'int64' });
  const filled: Float32Array = t.toTypedArray({ dtype: 'float32', out: new Float32Array(4) });
  // @ts-expect-error: float32 does not come as bytes
  const wrong: Uint8Array = t.dataAs('float32');
  // @ts-expect-error: nor does it fill them
  t.toTypedArray({ dtype: 'float32', out: new Uint8Array(4) });
  const same: boolean =
    equals(t, take(t, [0])) || allClose(t, Tensor.from([1], options[0]), options[2]);
  const { shape }: { shape: number[] } = t.toJSON();
  return [
    new Blob([t.toTypedArray()]),
    t.toTypedArray(options[4]),
    t.toDLPack(options[3]),
    live,
    wide,
    filled,
    wrong,
    same,
    shape,
  ];
}

export async function models(
  video: HTMLVideoElement,
  image: ImageData,
  ort: { Tensor: new (type: string, data: unknown, dims: number[]) => object },
) {
  const letterbox: PreprocessOptions = {
    resize: { longest: 640 },
    resampler: 'opencv',
    pad: { multipleOf: 32 },
  };
  const lend: LendOptions = { copy: false };
  const { pixel_values } = await createProcessor(JSON.parse('{}'), { backend: 'pil' }).processFrom(
    video,
  );
  const output: Tensor = await preprocessFrom([video, image], letterbox);
  const size = { width: 4, height: 4 };
  const [{ box, score }] = nms(output, sigmoid(output), { format: 'cxcywh' });
  const numbers: number[] = [...box, score, minmax(interpolate(output, size)).max];
  const results: Tensor[] = [
    topk(softmax(output), 5).indices,
    argmax(output, 0),
    threshold(output, 0.5),
  ];
  const { data } = toPixels(segment(output, size), { palette: [[0, 0, 0]] });
  const faces = preprocess(image, { region: [{ left: 0, top: 0, ...size }] });
  return [toOnnx(pixel_values, ort, lend), numbers, results, new ImageData(data, 4), faces];
}

export function answers(processor: Processor, outputs: ModelOutputs, image: ImageData) {
  const sizes = [image];
  const objects: DetectedObject[][] = postProcessObjectDetection(processor, outputs, { sizes });
  const masks: Tensor[] = postProcessMasks(processor, outputs, { sizes, binarize: false });
  const [{ segments }] = postProcessPanopticSegmentation(processor, outputs, {
    labelIdsToFuse: [1],
  });
  return [objects, masks, segments[0].id];
}

export function arithmetic(hidden: Tensor, mask: Tensor, options: ElementwiseOptions): Tensor[] {
  return [
    where(gt(mask, 0n), mul(2, mask, options), false),
    clamp(std(hidden, [0, 1], { correction: 0 }), null, 1),
    search(normalize(meanPool(hidden, mask)), hidden, { k: 5, metric: 'cosine' }).indices,
    arange(5, { dtype: 'int32' }),
  ];
}

export async function sound(file: File, buffer: AudioBuffer, chunk: AudioData) {
  const { samples, sampleRate } = await readAudio(file, { sampleRate: 16000 });
  const processor = createAudioProcessor({}, { type: 'WhisperFeatureExtractor' });
  const { input_features } = processor.process([buffer, chunk, samples], { truncate: true });
  const frames: Tensor = createAudioStream({ from: 48000, size: 512 }).push(new Float32Array(128));
  const slow = resample(frames, { from: sampleRate, to: 8000, window: 'kaiser' });
  const wav = new Blob([encodeWav({ samples: slow, sampleRate: 8000 }, { dtype: 'float32' })]);
  return [input_features.shape, melSpectrogram(samples, { sampleRate, norm: null }), wav];
}

export async function files(list: File[], sink: WritableStream<Uint8Array>) {
  const file = await openTensors(list, { retries: 1, headers: { Authorization: 'Bearer 1' } });
  const rows: Tensor = await file.read('w', { indices: [3, 1], dtype: 'float32' });
  const q = quantize(rows, 'int4', { block: [1, 32] });
  const writer = await createSafetensorsWriter(sink, file.tensors);
  await writer.write(writer.names[0], dequantize(q.values, q));
  const blocks = await (await openGguf(list[0])).read('w', { raw: true, slice: [[0, 2]] });
  const reason: string | undefined = (await openTorch('a.pt')).skipped.get('args');
  const inputs: string[] = (await openOnnx('a.onnx')).inputs.map(({ name }) => name);
  const arrays = await openNpz(encodeNpz({ w: dequantizeBlocks(blocks, 'Q4_K') }));
  return [file.format === 'gguf', arrays.stored('w').nbytes + 1, reason, inputs];
}

export function clip(frames: ImageData[]): [number[], Tensor] {
  const processor: VideoProcessor = createVideoProcessor({}, { type: 'VJEPA2VideoProcessor' });
  const { pixel_values_videos } = processor.process(frames, { dtype: 'float16' });
  return [processor.sampleFrames({ count: 30, fps: 30 }), pixel_values_videos];
}

export async function shapes(output: Tensor, photo: ImageData, video: Blob) {
  const [{ box, mask }] = decodeYolo(output, { input: photo, source: photo, prototypes: output });
  const outlines: Int32Array[] = mask ? findContours(mask.values, { mode: 'list' }) : [];
  const [{ corners }] = textBoxes(output, { source: photo });
  const numbers: number[] = [
    ...box,
    connectedComponents(output).components[0].area,
    sample(output, { topP: 0.9 }),
  ];
  const drawn: ImageData = putAlpha(toPixels(output, { colormap: TURBO, into: photo }), output);
  for await (const frame of readFrames(video, [0])) preprocess(frame, { warp: { corners } });
  return [outlines, numbers, drawn, ctcDecode(output, { vocabulary: ['', 'a'] })];
}
