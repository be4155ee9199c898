/** onnxruntime-web on one thread. */
import * as ort from 'onnxruntime-web';

/**
 * @param {{modulesUrl?: string}} host In Node it has no URL.
 * @param {string | ArrayBuffer} model
 */
export function openModel({ modulesUrl }, model) {
  ort.env.wasm.numThreads = 1;
  ort.env.logLevel = 'error';
  if (modulesUrl) ort.env.wasm.wasmPaths = `${modulesUrl}/onnxruntime-web/dist/`;
  return ort.InferenceSession.create(model, { logSeverityLevel: 3 });
}

/** Opens the graphs that graphs.py wrote. */
export function onnxGraphs(host) {
  const folder = host.modulesUrl
    ? '/build/bench/graphs'
    : decodeURI(new URL('../build/bench/graphs', import.meta.url).pathname);
  return (name) => openModel(host, `${folder}/${name}.onnx`);
}
