/** A model's own preprocessor_config.json, and the tensors that it makes of the photo. */
import { scope } from 'dlpack-wasm';
import { encodeNpz } from 'dlpack-wasm/files';
import { toPixels } from 'dlpack-wasm/image';
import { minmax } from 'dlpack-wasm/postprocess';
import { createProcessor } from 'dlpack-wasm/processors';
import { showCode } from '../common/code.js';
import { byId, element, fact, figure, onEdit } from '../common/dom.js';
import { reveal } from '../common/focus.js';
import { formatList, formatNumber, formatSize } from '../common/format.js';
import { explain, FieldError, Job } from '../common/job.js';
import { choosePhoto, currentPhoto, watchPhoto } from '../common/photo.js';
import { download, onFiles } from '../common/user-files.js';

/** @import { Tensor } from 'dlpack-wasm' */

/** @typedef {Record<string, any>} Config */

const CLASSES = `Beit Bit Blip ChineseCLIP CLIP ConvNext DeiT Detr DINOv3ViT Donut DPT EfficientNet
  Gemma3 GLPN GroundingDino LayoutLMv3 Mask2Former MobileNetV1 MobileNetV2 MobileViT OwlViT Qwen2VL
  RTDetr Sam Sam2 Segformer Siglip Siglip2 Swin2SR ViT Yolos`.split(/\s+/);
const MAX_CONFIG_BYTES = 1e6;
const MAX_INLINE_LINES = 12;
const MAX_LISTED_VALUES = 8;

/** @type {HTMLFormElement} */
const form = byId('processor-options');
const job = new Job(byId('processor-error'), {
  outputs: [byId('processor-result'), byId('save-npz')],
});
/** @type {Record<string, Tensor>} */
let tensors = {};
/** @type {File | undefined} A config that was picked, until its text is in the form. */
let pickedFile;

/** @returns {Config} */
function parseConfig() {
  const advice = 'Paste the whole file, or choose a class.';
  let config;
  try {
    config = JSON.parse(form.config.value);
  } catch (error) {
    throw new FieldError(form.config, `this is not JSON (${Object(error).message}). ${advice}`);
  }
  if (config?.constructor === Object) return config;
  throw new FieldError(form.config, `this is not a JSON object. ${advice}`);
}

/**
 * The class that a config names, without its suffix, or '' if it names none.
 * @param {Config} config
 */
function classOf(config) {
  const settings = config.image_processor ?? config;
  const name = settings.image_processor_type ?? settings.feature_extractor_type ?? '';
  return String(name).replace(/(ImageProcessor|FeatureExtractor).*/, '');
}

/** Gives the chosen class to a config that has none, and otherwise starts from its defaults. */
function chooseClass() {
  let settings = {};
  try {
    const config = parseConfig();
    if (!classOf(config)) settings = config.image_processor ?? config;
  } catch {
    // Text that is no config has no settings to keep.
  }
  const config = { ...settings, image_processor_type: `${form.type.value}ImageProcessor` };
  form.config.value = JSON.stringify(config, null, 2);
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function readConfig(file, signal) {
  if (file.size > MAX_CONFIG_BYTES) {
    const problem = `${file.name} has ${formatSize(file.size)}, too much for a config`;
    throw new Error(`${problem}. Pick the model's preprocessor_config.json.`);
  }
  const text = await file.text();
  signal.throwIfAborted();
  form.config.value = text;
  pickedFile = undefined;
}

/** @param {Config} config */
function makeProcessor(config) {
  if (CLASSES.includes(classOf(config))) form.type.value = classOf(config);
  if (!classOf(config)) throw new FieldError(form.type, 'the config names none, so choose one.');
  try {
    return createProcessor(config, { backend: form.backend.value });
  } catch (error) {
    throw new FieldError(form.config, `${Object(error).message}. Edit it, or choose a class.`);
  }
}

/**
 * A picture of an image, of a mask, or of patches with a row for each.
 * @param {string} name
 * @param {Tensor} tensor
 */
function pictureOf(name, tensor) {
  const { min, max } = minmax(tensor);
  const image = tensor.ndim === 4 ? tensor : tensor.reshape([-1, tensor.size(-1)]);
  const isMask = name.endsWith('mask');
  const pixels = toPixels(image, { range: isMask ? [0, 1] : 'auto' });
  const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
  const rows = isMask || tensor.ndim === 4 ? '' : '. Each row is a patch of the photo.';
  return figure(pixels, name, `${typeOf(tensor)}, ${range}${rows}`);
}

/** @param {Tensor} tensor */
function typeOf(tensor) {
  return `${tensor.dtype} ${formatList(tensor.shape)}`;
}

/** Small tensors, such as sizes, show as their values, and the others as pictures. */
function showTensors() {
  const pictures = element('div', { className: 'pictures' });
  const facts = element('dl', { className: 'facts' });
  for (const [name, tensor] of Object.entries(tensors)) {
    if (tensor.numel() > MAX_LISTED_VALUES) pictures.append(pictureOf(name, tensor));
    else facts.append(fact(name, `${typeOf(tensor)}: ${[...tensor.data].join(', ')}`));
  }
  byId('processor-tensors').replaceChildren(pictures, facts);
}

/** @param {Config} config */
function codeOf(config) {
  const json = JSON.stringify(config, null, 2);
  const isShort = json.split('\n').length <= MAX_INLINE_LINES;
  const options = form.backend.value === 'pil' ? ", { backend: 'pil' }" : '';
  return [
    "import { createProcessor } from 'dlpack-wasm/processors';",
    '',
    `const config = ${isShort ? json : "await (await fetch('preprocessor_config.json')).json()"};`,
    `const processor = createProcessor(config${options});`,
    'const inputs = await processor.processFrom(file);',
    `const { ${Object.keys(tensors).join(', ')} } = inputs;`,
  ];
}

function update() {
  return job.run('Reading', async ({ signal }) => {
    if (pickedFile) await readConfig(pickedFile, signal);
    const photo = await currentPhoto(signal);
    form.type.value = ''; // until the config is known to name one
    const config = parseConfig();
    const processor = makeProcessor(config);
    for (const tensor of Object.values(tensors)) tensor.dispose();
    try {
      tensors = processor.process(photo);
    } catch (error) {
      throw explain('This config cannot process this photo', error);
    }
    scope(showTensors);
    showCode(byId('processor-code'), codeOf(config));
  });
}

/** @param {File} file */
async function pickConfig(file) {
  pickedFile = file;
  if (await update()) reveal(byId('processor-tensors'));
}

form.type.append(...CLASSES.map((name) => new Option(name)));
onEdit(form, ({ target }) => {
  pickedFile = undefined;
  if (target === form.type) chooseClass();
  update();
});
onFiles(byId('processor'), ['photo', 'config'], (given) => {
  const photo = given.find(({ kind }) => kind === 'photo');
  const config = given.find(({ kind }) => kind !== 'photo');
  if (photo) choosePhoto(photo.file);
  if (config) pickConfig(config.file);
});
byId('save-npz').addEventListener('click', () => download('inputs.npz', encodeNpz(tensors)));
watchPhoto(byId('processor'), update);
