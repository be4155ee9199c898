/** A model's own preprocessor_config.json, and the tensors that it makes of the photo. */
import { scope } from 'dlpack-wasm';
import { encodeNpz } from 'dlpack-wasm/files';
import { createProcessor } from 'dlpack-wasm/processors';
import { showCode } from '../common/code.js';
import { byId, element, onEdit } from '../common/dom.js';
import { reveal } from '../common/focus.js';
import { formatSize } from '../common/format.js';
import { afterPaint, explain, FieldError, isTooLarge, Job } from '../common/job.js';
import { choosePhoto, currentPhoto, watchPhoto } from '../common/photo.js';
import { remarksOn, showRemarks } from '../common/remarks.js';
import { download, onFiles } from '../common/user-files.js';
import { CLASSES, EXAMPLE_SETTINGS, extraFor } from '../processor/classes.js';
import { classOf, formatConfig, parseConfig, settingsOf, withClass } from '../processor/config.js';
import { factsOfInputs, figuresOf } from '../processor/figures.js';

/** @import { Photo } from '../common/photo.js' */
/** @import { Given } from '../common/user-files.js' */
/** @import { Extra } from '../processor/classes.js' */
/** @import { Config } from '../processor/config.js' */
/** @import { Inputs } from '../processor/images.js' */

const FIRST_CLASS = 'SmolVLM';
const MAX_CONFIG_BYTES = 1e6;

/** @type {HTMLFormElement} */
const form = byId('processor-options');
const job = new Job(byId('processor-error'), {
  outputs: [byId('processor-result'), byId('save-npz')],
});
const saving = new Job(byId('processor-error'));
/** @type {Inputs} */
let inputs = {};
/** @type {File | undefined} A config that was picked, until its text is in the form. */
let pickedFile;
/** The page's own text, which it may replace. What the user wrote is kept. */
let example = '';

/**
 * @param {string} name A class's.
 * @param {Config} [settings]
 */
function writeExample(name, settings = EXAMPLE_SETTINGS[name] ?? {}) {
  form.config.value = example = formatConfig(withClass(settings, name));
}

/** @param {string} name */
function chooseClass(name) {
  if (form.config.value === example) return writeExample(name);
  try {
    form.config.value = formatConfig(withClass(parseConfig(form.config.value), name));
  } catch {
    // The text stays as it is, and the next update says what is wrong with it.
  }
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function loadConfig(file, signal) {
  if (file.size > MAX_CONFIG_BYTES) {
    const problem = `${file.name} has ${formatSize(file.size)}, too much for a config`;
    throw new Error(`${problem}. Pick the model's preprocessor_config.json.`);
  }
  const text = await file.text();
  signal.throwIfAborted();
  form.config.value = text;
  pickedFile = undefined;
}

/** Gives the config in the form, and has the list of classes agree with it. */
function readConfig() {
  let config;
  try {
    config = parseConfig(form.config.value);
  } catch (error) {
    form.type.value = '';
    throw new FieldError(form.config, Object(error).message);
  }
  const name = classOf(config);
  form.type.value = Object.values(CLASSES).flat().includes(name) ? name : '';
  if (!name) throw new FieldError(form.type, 'the config names none, so choose one.');
  if (!form.type.value) {
    throw new FieldError(form.type, `${name} is not in the list. Choose one that works alike.`);
  }
  return config;
}

/** @param {Config} config */
function makeProcessor(config) {
  try {
    return createProcessor(config, { backend: form.backend.value || undefined });
  } catch (error) {
    const { message } = Object(error);
    if (form.backend.value && message.includes('backend')) {
      throw new FieldError(form.backend, `${message}. Choose another.`);
    }
    throw new FieldError(form.config, `${message}. Edit it, or clear the settings.`);
  }
}

/**
 * @param {Config} config
 * @param {Extra} [extra]
 */
function codeOf(config, extra) {
  const options = form.backend.value && `, { backend: '${form.backend.value}' }`;
  return [
    "import { readPixels } from 'dlpack-wasm/image';",
    "import { createProcessor } from 'dlpack-wasm/processors';",
    '',
    `const config = ${formatConfig(config)};`,
    `const processor = createProcessor(config${options});`,
    'const photo = await readPixels(file);',
    `const inputs = processor.process(photo${extra ? `, ${extra.code}` : ''});`,
    `const { ${Object.keys(inputs).join(', ')} } = inputs;`,
  ];
}

/**
 * @param {Config} config
 * @param {Photo} photo
 */
function show(config, photo) {
  const [name, settings] = [classOf(config), settingsOf(config)];
  const processor = makeProcessor(config);
  const extra = extraFor(name, settings, photo);
  for (const tensor of Object.values(inputs)) tensor.dispose();
  try {
    inputs = processor.process(photo, extra?.options);
    scope(() => {
      byId('processor-pictures').replaceChildren(...figuresOf({ name, settings, photo, inputs }));
    });
  } catch (cause) {
    if (!isTooLarge(cause)) throw explain('This config cannot process this photo', cause);
    const advice = 'Choose a smaller size in the config, or another photo.';
    throw new Error(`The tensors are too large for a page's memory. ${advice}`, { cause });
  }
  byId('processor-facts').replaceChildren(...factsOfInputs(inputs));
  showRemarks(byId('processor-remarks'), [extra?.remark, ...remarksOn(photo)]);
  showCode(byId('processor-code'), codeOf(config, extra));
}

function update() {
  return job.run('Processing the photo', async ({ signal }) => {
    if (pickedFile) await loadConfig(pickedFile, signal);
    const config = readConfig();
    const photo = await currentPhoto(signal);
    await afterPaint(signal);
    show(config, photo);
  });
}

/** @param {Given[]} given A photo, a config or both. Of a model's configs, the right one is taken. */
async function take(given) {
  const photo = given.find(({ kind }) => kind === 'photo');
  const configs = given.filter(({ kind }) => kind !== 'photo').map(({ file }) => file);
  pickedFile = configs.find(({ name }) => name.startsWith('preprocessor_config')) ?? configs[0];
  if (photo) choosePhoto(photo.file);
  if (await update()) reveal(byId('processor-pictures'));
}

function save() {
  try {
    download('inputs.npz', encodeNpz(inputs));
  } catch (error) {
    throw explain('Cannot save the tensors', error);
  }
}

for (const [label, names] of Object.entries(CLASSES)) {
  form.type.append(element('optgroup', { label }, ...names.map((name) => new Option(name))));
}
onEdit(form, ({ target }) => {
  pickedFile = undefined;
  if (target === form.type) chooseClass(form.type.value);
  update();
});
byId('clear-settings').addEventListener('click', () => {
  pickedFile = undefined;
  writeExample(form.type.value || FIRST_CLASS, {});
  update();
});
byId('save-npz').addEventListener('click', () => saving.run('Saving', save));
onFiles(byId('processor'), ['photo', 'config'], take);
writeExample(FIRST_CLASS);
watchPhoto(byId('processor'), update);
