/** Small checkpoints, and the parts of the playground's panel that shows them. */
import { encodeSafetensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { fixture } from './common.js';
import { file } from './playground.js';

export const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'Content-Range',
};
export const ONE = Tensor.from([1]);

export const checkpoint = (tensors, name = 'model.safetensors') =>
  file(name, encodeSafetensors(tensors));
export const named = (names, tensor = ONE) =>
  Object.fromEntries(names.map((name) => [name, tensor]));
export const row = (name) => `button.row:has([title="${name}"])`;
export const model = (extension) => fixture(`playground/model.${extension}`);

export async function openUrl(page, url) {
  await page.fill('[name=url]', url);
  await page.press('[name=url]', 'Enter');
}
