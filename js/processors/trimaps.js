/** VitMatte: one more channel, which says what is foreground, background or unknown. */
import { failure } from '../errors.js';
import { describeImage } from '../image/preprocess.js';
import { Tensor } from '../tensor/tensor.js';
import { withPainter } from './drawing/painter.js';
import { hasOneChannel } from './grey.js';
import { commonSize } from './outputs.js';
import { isSameSize, spell } from './sizes.js';

/** @import { Extra } from './batch.js' */
/** @import { Output } from './outputs.js' */

/** @type {Extra} */
export const TRIMAPS = {
  key: 'trimaps',
  holdsImages: true,
  read(trimaps, count) {
    const list = Array.isArray(trimaps) ? trimaps : [trimaps];
    if (list.length !== count) {
      throw failure('DLW_INVALID', `there are ${count} images, but ${list.length} trimaps`);
    }
    return Array.from(list, (trimap) => {
      if (hasOneChannel(trimap)) return trimap;
      throw failure('DLW_INVALID', 'trimaps must have one channel: processFrom() makes them grey');
    });
  },
};

/** @type {Output} A trimap is rescaled, but not normalized. */
export function stackedWithTrimaps() {
  return ({ inputs, plans, tiles, channels, dtype, encoding, draw }) => {
    const trimaps = inputs.map(({ extra: trimap }, index) => {
      if (!trimap) throw failure('DLW_INVALID', 'this class needs the option trimaps');
      const [size, { source }] = [describeImage(trimap), plans[index]];
      if (isSameSize(size, source)) return trimap;
      throw failure(
        'DLW_INVALID',
        `image ${index} is ${spell(source)}, but its trimap ${spell(size)}`,
      );
    });
    const { width, height } = commonSize(tiles);
    const values = Tensor.empty([tiles.length, channels + 1, height, width], dtype);
    withPainter(trimaps, { scale: encoding.scale, color: 'L' }, (drawTrimap) => {
      tiles.forEach((tile, index) => {
        draw(tile, values.slice(index, [0, channels]));
        drawTrimap(tile, values.slice(index, [channels, channels + 1]));
      });
    });
    return { pixel_values: values };
  };
}
