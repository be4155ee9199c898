/** onnxruntime-web on one thread, with the graphs that graphs.py wrote. */
import * as ort from 'onnxruntime-web';

/** @param {{modulesUrl?: string}} host In Node it has no URL. */
export function onnxGraphs({ modulesUrl }) {
  const folder = modulesUrl
    ? '/build/bench/graphs'
    : decodeURI(new URL('../build/bench/graphs', import.meta.url).pathname);
  ort.env.wasm.numThreads = 1;
  ort.env.logLevel = 'error';
  if (modulesUrl) ort.env.wasm.wasmPaths = `${modulesUrl}/onnxruntime-web/dist/`;
  return (name) => ort.InferenceSession.create(`${folder}/${name}.onnx`, { logSeverityLevel: 3 });
}
