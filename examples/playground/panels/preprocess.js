/** A photo, a recipe, and the model input that they make. */
import { scope, Tensor } from 'dlpack-wasm';
import { encodeNpy, encodeSafetensors } from 'dlpack-wasm/files';
import { placement, preprocess, toPixels } from 'dlpack-wasm/image';
import { minmax } from 'dlpack-wasm/postprocess';
import { showCode } from '../common/code.js';
import { byId, element, figure, onEdit, showFacts } from '../common/dom.js';
import { reveal } from '../common/focus.js';
import { checkSizes } from '../common/fields.js';
import { factsOf, formatNumber } from '../common/format.js';
import { afterPaint, explain, FieldError, isTooLarge, Job } from '../common/job.js';
import { currentPhoto, takePhotos, watchPhoto } from '../common/photo.js';
import { preview } from '../common/preview.js';
import { codeOf, optionsOf, RECIPES } from '../common/recipes.js';
import { NEAREST_EXACT, remarksOn, showRemarks } from '../common/remarks.js';
import { bestMilliseconds } from '../common/timing.js';
import { download } from '../common/user-files.js';

/** @import { PreprocessOptions } from 'dlpack-wasm/image' */
/** @import { Photo } from '../common/photo.js' */
/** @import { Recipe } from '../common/recipes.js' */

const FIELDS = Object.keys(RECIPES.ImageNet.recipe);
const NUMPY_DTYPES = ['float32', 'float16', 'uint8', 'int32'];

/** @type {HTMLFormElement} */
const form = byId('options');
const job = new Job(byId('preprocess-error'), {
  outputs: [byId('preprocess-result'), byId('save-npy')],
});
const saving = new Job(byId('preprocess-error'));
/** The user's choice under Normalize, which comes back once a dtype or colour allows it again. */
let chosenStatistics = '';
/** @type {Tensor | undefined} */
let input;

/** Disables the fields that do not apply, and gives the values of all. */
function settleForm() {
  // Integers are stored as they are, and the statistics are for three channels.
  const isFloat = form.dtype.value.includes('float');
  const isGrey = form.color.value === 'L';
  form.statistics.disabled = !isFloat || isGrey;
  form.statistics.value = isFloat ? (isGrey ? '' : chosenStatistics) : 'none';
  form.size.disabled = form.fit.value === 'none';
  form.rounding.disabled = form.crop.value === '';
  // The background suits a photo, and so is no part of a well-known recipe.
  return Object.fromEntries([...FIELDS, 'background'].map((name) => [name, form[name].value]));
}

/** @param {Recipe} recipe */
function showChoice(recipe) {
  const [name, known] =
    Object.entries(RECIPES).find(([, other]) =>
      FIELDS.every((field) => other.recipe[field] === recipe[field]),
    ) ?? [];
  for (const button of byId('recipes').children) {
    button.ariaPressed = String(button.textContent === name);
  }
  byId('recipe-note').textContent = known?.python ?? 'A recipe of your own.';
  byId('save-npy').textContent =
    `Save as ${NUMPY_DTYPES.includes(recipe.dtype) ? '.npy' : '.safetensors'}`;
}

/**
 * Blames the crop or the padding where it does not suit the image that reaches it.
 * @param {Photo} photo
 * @param {PreprocessOptions} options
 */
function checkFit(photo, { resize, crop }) {
  const resized = placement(photo, { resize });
  const most = Math.min(resized.width, resized.height);
  if (Number(form.crop.value) > most) {
    const problem = `reaches outside the ${resized.width}x${resized.height} image`;
    throw new FieldError(form.crop, `${form.crop.value} ${problem}. Enter ${most} or less.`);
  }
  const { width, height } = crop ?? resized;
  const least = Math.max(width, height);
  if (form.pad.value && Number(form.pad.value) < least) {
    const problem = `is smaller than the ${width}x${height} image`;
    throw new FieldError(form.pad, `${form.pad.value} ${problem}. Enter ${least} or more.`);
  }
}

/**
 * @param {Photo} photo
 * @param {PreprocessOptions} options
 */
function makeInput(photo, options) {
  try {
    checkFit(photo, options);
    return preprocess(photo, options);
  } catch (error) {
    if (error instanceof FieldError) throw error;
    if (isTooLarge(error)) {
      const problem = `the input would be too large for a page's memory`;
      throw new FieldError(
        form.size.disabled ? form.fit : form.size,
        `${problem}. Choose a smaller size, or crop it.`,
      );
    }
    if (Object(error).code !== 'DLW_UNSUPPORTED') throw explain('Cannot make the input', error);
    const problem = `the ${options.resampler} resampler has no ${options.filter}`;
    throw new FieldError(form.filter, `${problem}. Choose another filter, or pillow.`);
  }
}

/**
 * The tensor turned back into a picture, and then each of its channels.
 * @param {Tensor} tensor
 * @param {PreprocessOptions} options
 */
function picturesOf(tensor, options) {
  const { layout = 'NCHW', color = 'RGB' } = options;
  const image = tensor.permute(
    [...'NCHW'].map((axis) => layout.indexOf(axis)).filter((axis) => axis >= 0),
  );
  const planes = image.ndim === 4 ? image.select(0, 0) : image;
  const whole = preview(planes, options);
  const rgba = Tensor.fromBytes(whole.data, [whole.height, whole.width, 4], 'uint8');
  const channels = Array.from(color, (name, channel) => {
    const { min, max } = minmax(planes.select(0, channel));
    const pixels = toPixels(rgba.select(2, color === 'L' ? 0 : 'RGB'.indexOf(name)));
    const range = `${formatNumber(min)} to ${formatNumber(max)}`;
    return figure(pixels, `Channel ${channel} (${name})`, range);
  });
  return [figure(whole, 'What the model sees', `${planes.size(2)}×${planes.size(1)}`), ...channels];
}

/**
 * @param {Photo} photo
 * @param {PreprocessOptions} options
 */
function remarksFor(photo, { background, resize, resampler, filter }) {
  const isTransparent = photo.isTransparent && !background;
  return [
    ...remarksOn({ ...photo, isTransparent }, 'Choose a Background to lay the photo over.'),
    resize && resampler === 'torchvision' && filter === 'nearest' && NEAREST_EXACT,
  ];
}

function update() {
  const recipe = settleForm();
  showChoice(recipe);
  job.run('Preparing the photo', async ({ signal, ready }) => {
    const photo = await currentPhoto(signal);
    checkSizes(form);
    const options = optionsOf(recipe);
    await afterPaint(signal);
    input?.dispose();
    const start = performance.now();
    const tensor = (input = makeInput(photo, options));
    const firstTime = performance.now() - start;
    showFacts(byId('input-facts'), { ...factsOf(tensor), time: 'timing…' });
    byId('pictures').replaceChildren(...scope(() => picturesOf(tensor, options)));
    showRemarks(byId('input-remarks'), remarksFor(photo, options));
    showCode(byId('preprocess-code'), [
      ...codeOf(recipe),
      'const input = await preprocessFrom(file, options);',
    ]);
    ready();
    const time = await bestMilliseconds(
      () => preprocess(photo, options).dispose(),
      signal,
      firstTime,
    );
    showFacts(byId('input-facts'), { ...factsOf(tensor), time: `${time.toFixed(2)} ms` });
  });
}

/** @param {Recipe} recipe */
function fillForm(recipe) {
  for (const name of FIELDS) form[name].value = recipe[name];
  chosenStatistics = recipe.statistics;
}

/**
 * Saves the exact bits: as safetensors where NumPy lacks the dtype.
 * @param {Tensor} tensor
 */
function save(tensor) {
  if (NUMPY_DTYPES.includes(tensor.dtype)) return download('input.npy', encodeNpy(tensor));
  try {
    download('input.safetensors', encodeSafetensors({ input: tensor }));
  } catch (error) {
    throw explain('Cannot save the input', error, { DLW_UNSUPPORTED: 'Choose an even size.' });
  }
}

for (const [name, { recipe }] of Object.entries(RECIPES)) {
  const onclick = () => {
    fillForm(recipe);
    update();
    reveal(byId('pictures'));
  };
  byId('recipes').append(element('button', { onclick }, name));
}
onEdit(form, ({ target }) => {
  if (target === form.statistics) chosenStatistics = form.statistics.value;
  update();
});
byId('save-npy').addEventListener('click', () => saving.run('Saving', () => input && save(input)));
takePhotos(byId('preprocess'));
fillForm(RECIPES.ImageNet.recipe);
watchPhoto(byId('preprocess'), update);
