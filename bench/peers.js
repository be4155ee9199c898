/** Loads the other libraries, in Node or in a page, and runs a job on each. */
import * as tf from '@tensorflow/tfjs-core';
import { setThreadsCount, setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import ndarray from 'ndarray';
import ops from 'ndarray-ops';
import * as np from 'numpy-ts';
import * as ort from 'onnxruntime-web';
import { onnxGraphs } from './onnx.js';

/** @param {{modulesUrl?: string}} host In Node it has no URL. */
export async function loadPeers({ modulesUrl }) {
  const openGraph = onnxGraphs({ modulesUrl });
  setThreadsCount(1);
  if (modulesUrl) setWasmPaths(`${modulesUrl}/@tensorflow/tfjs-backend-wasm/dist/`);
  if (!(await tf.setBackend('wasm'))) throw new Error('TF.js has no wasm backend');

  /** Each runner gives its output as a typed array. `out` is for those that fill one. */
  return async function runnersFor(job, data, out) {
    const { graph, type, dims } = job.onnx;
    const session = await openGraph(graph);
    const filling = (fill) => () => (fill(), out);
    const runners = {
      'hand JS': filling(() => job.hand(data, out)),
      'hand JS, new array': () => {
        const result = new out.constructor(out.length);
        job.hand(data, result);
        return result;
      },
      'onnxruntime-web': async () => {
        const { y } = await session.run({ x: new ort.Tensor(type, data, dims) });
        return y.type === 'float16' ? new Uint16Array(y.data.buffer) : y.data;
      },
    };
    if (job.tfjs) {
      runners['TF.js'] = () => {
        let result; // not returned from tidy(), which would search it for tensors
        tf.tidy(() => void (result = job.tfjs(tf, data).dataSync()));
        return result;
      };
    }
    if (job.ndarray) runners.ndarray = filling(() => job.ndarray({ ndarray, ops }, data, out));
    if (job.numpy) runners['numpy-ts'] = () => job.numpy(np, data).data;
    return { runners, release: () => session.release() };
  };
}
