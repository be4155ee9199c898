/**
 * The jobs. `input()` is a typed array, which holds a tensor of `dtype` and `shape`; `run` does the
 * job on that Tensor. `endToEnd` and `toArray`, where there is a shorter way than around `run`, go
 * from the typed array to a Tensor and to an array. Each other entry does the job with a peer.
 */
import { IMAGENET, preprocess } from '../js/image/index.js';
import { scope, Tensor } from '../js/index.js';
import * as hand from './hand.js';
import { noise, weights } from './measure.js';

export function imageJob(width, height, side) {
  const options = { ...IMAGENET, resize: side && { width: side, height: side } };
  const job = {
    name: `RGBA ${width}x${height} to normalized ${side ? `${side}x${side}` : 'NCHW'}`,
    dtype: 'uint8',
    shape: [height, width, 4],
    input: () => noise(width * height * 4),
    run: (tensor) => preprocess(tensor, options),
    endToEnd: (data) => preprocess({ data, width, height }, options),
    tolerance: 2e-6,
    onnx: { graph: side ? 'resize' : 'image', type: 'uint8', dims: [1, height, width, 4] },
  };
  if (side) {
    // onnxruntime's antialiasing may be a level or two from Pillow's.
    return {
      ...job,
      onnxTolerance: 0.04,
      hand: (data, out) => hand.resize(data, out, width, height, side),
    };
  }
  return {
    ...job,
    hand: hand.normalize,
    tfjs: (tf, data) => {
      const rgb = tf.slice(tf.tensor(data, job.shape, 'int32'), [0, 0, 0], [-1, -1, 3]);
      return tf.transpose(
        tf.sub(tf.mul(tf.cast(rgb, 'float32'), hand.SLOPES), hand.SHIFTS),
        [2, 0, 1],
      );
    },
    ndarray: ({ ndarray, ops }, data, out) => {
      for (let c = 0; c < 3; c++) {
        const plane = ndarray(out, [3, height, width]).pick(c);
        ops.muls(plane, ndarray(data, job.shape).pick(null, null, c), hand.SLOPES[c]);
        ops.subseq(plane, hand.SHIFTS[c]);
      }
    },
    numpy: (np, data) => {
      // Without the copy, numpy-ts 1.7 casts as if the slice were contiguous.
      const rgb = np
        .frombuffer(data.buffer, 'uint8')
        .reshape(...job.shape)
        .slice(':', ':', '0:3')
        .copy()
        .astype('float32');
      const scaled = rgb
        .multiply(np.array(hand.SLOPES, 'float32'))
        .subtract(np.array(hand.SHIFTS, 'float32'));
      return np.ascontiguousarray(scaled.transpose([2, 0, 1]));
    },
  };
}

function permuteJob(name, graph, shape, axes, rows, columns) {
  return {
    name,
    dtype: 'float32',
    shape,
    input: () => weights(shape.reduce((a, b) => a * b)),
    run: (tensor) => tensor.permute(axes).contiguous(),
    toArray: (data, out) => Tensor.fromBytes(data, shape).permute(axes).toTypedArray({ out }),
    hand: (data, out) => hand.transpose(data, out, rows, columns),
    onnx: { graph, type: 'float32', dims: shape },
    tfjs: (tf, data) => tf.transpose(tf.tensor(data, shape), axes),
    ndarray: ({ ndarray, ops }, data, out) => {
      const view = ndarray(data, shape).transpose(...axes);
      ops.assign(ndarray(out, view.shape), view);
    },
    numpy: (np, data) =>
      np.ascontiguousarray(
        np
          .frombuffer(data.buffer, 'float32')
          .reshape(...shape)
          .transpose(axes),
      ),
  };
}

/** @param {number} scale 1 for the standard sizes; 10 for ten times the elements. */
export function makeJobs(scale) {
  const side = (length) => Math.round(length * Math.sqrt(scale));
  const count = 2 ** 22 * scale;
  const encoded = (dtype) => () =>
    scope(() => Tensor.from(weights(count)).to(dtype).toTypedArray());
  const castJob = (from, to, input, loop, graph, type, dims = [count]) => ({
    name: `${from} to ${to}`,
    dtype: from,
    shape: [count],
    input,
    run: (tensor) => tensor.to(to),
    // Where the array holds values and not bits, one call copies and casts. So does one on the way out.
    endToEnd: from.endsWith('32') ? (data) => Tensor.from(data, to) : undefined,
    toArray: (data, out) => Tensor.fromBytes(data, [count], from).toTypedArray({ dtype: to, out }),
    hand: loop,
    onnx: { graph, type, dims },
  });
  const n = side(2048);
  return [
    imageJob(side(640), side(640)),
    permuteJob(`float32 ${n}x${n} transpose`, 'transpose', [n, n], [1, 0], n, n),
    permuteJob(
      `[${8 * scale},64,56,56] NCHW to NHWC`,
      'nhwc',
      [8 * scale, 64, 56, 56],
      [0, 2, 3, 1],
      64,
      56 * 56,
    ),
    castJob('float32', 'float16', () => weights(count), hand.toHalf, 'to-f16', 'float32'),
    castJob('float16', 'float32', encoded('float16'), hand.decoder(5, 10), 'from-f16', 'float16'),
    castJob('bfloat16', 'float32', encoded('bfloat16'), hand.fromBfloat, 'from-bf16', 'uint16'),
    castJob(
      'float8_e4m3fn',
      'float32',
      encoded('float8_e4m3fn'),
      hand.decoder(4, 3),
      'from-fp8',
      'uint8',
    ),
    castJob('int4', 'int8', () => noise(count / 2), hand.fromInt4, 'from-int4', 'int4'),
    castJob('uint1', 'uint8', () => noise(count / 8), hand.fromBits, 'from-uint1', 'uint8', [
      count / 8,
    ]),
    {
      ...castJob(
        'int32',
        'int64',
        () => new Int32Array(noise(4 * count).buffer),
        hand.toInt64,
        'to-int64',
        'int32',
      ),
      numpy: (np, data) => np.frombuffer(data.buffer, 'int32').astype('int64'),
    },
  ];
}
