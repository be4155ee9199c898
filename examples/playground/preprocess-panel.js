/** A photo, a recipe, and the model input that they make. */
import { encodeNpy } from '../../js/files/index.js';
import { CLIP, IMAGENET, preprocess, readPixels, toPixels } from '../../js/image/index.js';
import { scope } from '../../js/index.js';
import { byId, element, extremes, onFile, paint, reporting, showFacts } from './page.js';

const COMMON = {
  crop: '',
  pad: '',
  filter: 'bilinear',
  color: 'RGB',
  statistics: '',
  layout: 'NCHW',
  dtype: 'float32',
};
const RECIPES = {
  ImageNet: { ...COMMON, fit: 'shortest', size: '256', crop: '224', statistics: 'IMAGENET' },
  CLIP: {
    ...COMMON,
    fit: 'shortest',
    size: '224',
    crop: '224',
    statistics: 'CLIP',
    filter: 'bicubic',
  },
  'YOLO letterbox': { ...COMMON, fit: 'contain', size: '640', pad: '640' },
};
const STATISTICS = { IMAGENET, CLIP };
const LETTERBOX_GREY = 114;
const TIMED_MILLISECONDS = 40;

const form = byId('options');
const errorBox = byId('preprocess-error');
let photo;
let input;

/** The options that the form asks for, less the defaults, and the name of their statistics. */
function readForm() {
  const { fit, size, crop, pad, statistics, ...choices } = Object.fromEntries(new FormData(form));
  const square = (side) => ({ width: Number(side), height: Number(side) });
  const options = {};
  if (fit !== 'none') {
    options.resize = fit === 'shortest' ? { shortest: Number(size) } : { ...square(size), fit };
  }
  if (crop) options.crop = square(crop);
  if (pad) options.pad = { ...square(pad), value: LETTERBOX_GREY };
  for (const [key, value] of Object.entries(choices)) {
    if (value !== COMMON[key]) options[key] = value;
  }
  return { options, statistics };
}

function codeFor(options, statistics) {
  const literal = (value) =>
    typeof value === 'object'
      ? `{ ${Object.entries(value)
          .map(([key, item]) => `${key}: ${literal(item)}`)
          .join(', ')} }`
      : JSON.stringify(value).replaceAll('"', "'");
  return [
    `import { ${statistics ? `${statistics}, ` : ''}preprocess, readPixels } from 'dlpack-wasm/image';`,
    '',
    'const input = preprocess(await readPixels(file), {',
    ...Object.entries(options).map(([key, value]) => `  ${key}: ${literal(value)},`),
    ...(statistics ? [`  ...${statistics},`] : []),
    '});',
  ].join('\n');
}

/** Timers are coarse, so this repeats the work for a while. */
function meanMilliseconds(work) {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < TIMED_MILLISECONDS; runs++) work();
  return (performance.now() - start) / runs;
}

function showPictures({ layout = 'NCHW', color = 'RGB', mean, std }) {
  const figure = (pixels, caption) =>
    element('figure', {}, paint(element('canvas'), pixels), element('figcaption', {}, caption));
  const channels = Array.from(color, (name, channel) =>
    scope(() => {
      const plane = input.select(layout.indexOf('C'), channel);
      const [min, max] = extremes(plane.to('float32').data);
      const grey = toPixels(plane.unsqueeze(-1), {
        layout: 'NHWC',
        mean: mean?.[channel],
        std: std?.[channel],
      });
      return figure(grey, `Channel ${channel} (${name}): ${min.toFixed(2)} to ${max.toFixed(2)}`);
    }),
  );
  byId('pictures').replaceChildren(
    figure(toPixels(input, { layout, color, mean, std }), 'What the model sees'),
    ...channels,
  );
}

const update = reporting(errorBox, () => {
  // Statistics are for three channels of floats.
  form.statistics.disabled = form.dtype.value.includes('int') || form.color.value === 'L';
  form.size.disabled = form.fit.value === 'none';
  for (const button of byId('recipes').children) {
    button.ariaPressed = Object.entries(RECIPES[button.textContent]).every(
      ([key, value]) => form[key].value === value,
    );
  }
  byId('save-npy').disabled = true;
  if (!photo) return;
  const invalid = form.querySelector(':invalid');
  if (invalid) throw new Error(`${invalid.name}: ${invalid.validationMessage}`);
  const { options, statistics } = readForm();
  byId('preprocess-code').textContent = codeFor(options, statistics);
  Object.assign(options, STATISTICS[statistics]);
  input?.dispose();
  input = preprocess(photo, options);
  const time = meanMilliseconds(() => preprocess(photo, options).dispose());
  showFacts(byId('input-facts'), input, { time: `${time.toFixed(2)} ms` });
  showPictures(options);
  byId('save-npy').disabled = false;
});

function choose(recipe) {
  for (const [key, value] of Object.entries(recipe)) form[key].value = value;
  update();
}

const load = reporting(errorBox, async (file) => {
  photo = await readPixels(file);
  const thumbnail = { resize: { width: 540, height: 220, fit: 'contain' }, dtype: 'uint8' };
  paint(
    byId('photo'),
    scope(() => toPixels(preprocess(photo, thumbnail))),
  );
  byId('photo-name').textContent = `${file.name}, ${photo.width}×${photo.height}`;
  await update();
});

function save() {
  // NumPy has no floats narrower than float16, but float32 holds all their values.
  const bytes = scope(() => encodeNpy(/^bfloat|_/.test(input.dtype) ? input.to('float32') : input));
  const href = URL.createObjectURL(new Blob([bytes]));
  element('a', { href, download: 'input.npy' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

byId('recipes').append(
  ...Object.entries(RECIPES).map(([name, recipe]) =>
    element('button', { onclick: () => choose(recipe) }, name),
  ),
);
byId('save-npy').addEventListener('click', reporting(errorBox, save));
form.addEventListener('change', update);
onFile(byId('photo-drop'), load);
choose(RECIPES.ImageNet);
const sample = await (await fetch('../photos/chelsea.png')).blob();
if (!photo) load(new File([sample], 'chelsea.png'));
