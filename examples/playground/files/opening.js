/** Opens what the user gave, and finds out what keeps it from being the whole model. */
import { openSafetensors, openTensors } from 'dlpack-wasm/files';
import { count } from '../common/format.js';
import { nameOf } from './address.js';
import { itemsOf } from './items.js';
import { missingDataProblem } from './problems.js';

/** @import { TensorFile } from 'dlpack-wasm/files' */
/** @import { Task } from '../common/job.js' */
/** @import { Item } from './items.js' */

/** @typedef {URL | File[]} Source */
/** @typedef {{name: string, source: Source}} Origin */
/**
 * @typedef {object} Opened
 * @property {Origin} origin Named after the files that are shown.
 * @property {TensorFile} file
 * @property {Item[]} items
 * @property {string} kind The format, and in a few words what is lacking.
 * @property {string[]} notes What is lacking or left out, in sentences.
 */

const PATIENCE = { timeout: 15_000, retries: 1 };
const MAX_NAMES_LISTED = 6;
const FORMAT_NAMES = {
  safetensors: 'safetensors',
  npy: 'NumPy .npy',
  npz: 'NumPy .npz',
  gguf: 'GGUF',
  torch: 'PyTorch',
  onnx: 'ONNX',
};
/** The files that name a model's others. */
const LEADER = /\.onnx$|index\.json$/i;
const WEIGHTS = /\.(safetensors|gguf|onnx|pth?|ckpt|bin|np[yz])$/i;

/** @param {Source} source */
function namesIn(source) {
  if (source instanceof URL) return [nameOf(source)];
  return source.map(({ name }) => name.slice(name.lastIndexOf('/') + 1));
}

/**
 * A model's weights matter more than its README.
 * @param {string[]} names
 */
function weightsFirst(names) {
  return names.toSorted((a, b) => Number(WEIGHTS.test(b)) - Number(WEIGHTS.test(a)));
}

/** @param {string[]} names */
function titleOf(names) {
  const first = names.find((name) => LEADER.test(name)) ?? weightsFirst(names)[0];
  return names.length > 1 ? `${first} and ${count(names.length - 1, 'more file')}` : first;
}

/**
 * @param {Source} source
 * @returns {Origin}
 */
export function originOf(source) {
  return { name: titleOf(namesIn(source)), source };
}

/**
 * A model's folder often has its weights twice, or an optimizer's state beside them. Files of
 * several formats are no one model, so this takes the safetensors, as transformers does.
 * @param {string[]} names
 */
function openerFor(names) {
  const has = (/** @type {RegExp} */ pattern) => names.some((name) => pattern.test(name));
  const prefersSafetensors = names.length > 1 && has(/\.safetensors$/i) && !has(/\.onnx$/i);
  return prefersSafetensors ? openSafetensors : openTensors;
}

/**
 * Takes one name away for each that is unused, since files in two folders may share a name.
 * @param {string[]} names
 * @param {string[]} unused
 */
function without(names, unused) {
  return unused.reduce((left, name) => left.toSpliced(left.indexOf(name), 1), names);
}

/**
 * An ONNX model may keep its weights in other files, which only a read looks for. A read of no rows
 * does that, and fetches no values.
 * @param {TensorFile} file
 * @param {AbortSignal} signal
 * @returns {Promise<unknown>} The first failure, if there is one.
 */
async function checkDataFiles(file, signal) {
  if (file.format !== 'onnx') return undefined;
  try {
    for (const [name, { ndim }] of file.tensors) {
      (await file.read(name, { slice: ndim > 0 ? [[0, 0]] : [], signal })).dispose();
    }
  } catch (error) {
    return error;
  }
}

/**
 * Shards say in their names how many there are.
 * @param {string[]} names
 */
function missingShards(names) {
  const totals = names.flatMap(
    (name) => /-\d+-of-(\d+)\.(?:safetensors|bin)$/.exec(name)?.[1] ?? [],
  );
  const total = Number(totals[0]);
  return totals.length < total && `only ${totals.length} of the model's ${total} shards`;
}

/** @param {string[]} unused */
function leftOut(unused) {
  const names = weightsFirst(unused).slice(0, MAX_NAMES_LISTED);
  const more = unused.length - names.length;
  const list = names.join(', ') + (more > 0 ? ` and ${more} more` : '');
  return `Left out: ${list}. To see one that has tensors, open it by itself.`;
}

/**
 * @param {Source} source
 * @param {Task} task
 * @returns {Promise<Opened>}
 */
export async function openModel(source, { signal, onProgress }) {
  const given = namesIn(source);
  const file = await openerFor(given)(source, { ...PATIENCE, signal, onProgress });
  const dataError = await checkDataFiles(file, signal);
  if (signal.aborted) file.close();
  signal.throwIfAborted();

  const names = without(given, file.unused);
  const origin = { name: titleOf(names), source };
  const remarks = [
    FORMAT_NAMES[file.format],
    file.skipped.size > 0 && `${file.skipped.size} skipped`,
    missingShards(names),
    dataError && 'without its data',
  ];
  const notes = [];
  if (dataError) notes.push(missingDataProblem(origin, dataError).message);
  if (file.unused.length > 0) notes.push(leftOut(file.unused));
  return { origin, file, items: itemsOf(file), kind: remarks.filter(Boolean).join(', '), notes };
}
