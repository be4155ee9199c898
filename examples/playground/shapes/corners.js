/** Four corners over a photo, to move with a pointer or with the arrow keys. */
import { element } from '../common/dom.js';

/** @typedef {[x: number, y: number]} Point In the photo's pixels. */

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
/** @type {Record<string, Point | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONG_STEP = 10;

/**
 * Whether a walk around the corners turns the same way at each. No flat rectangle looks otherwise.
 * @param {Point[]} corners
 */
export function isConvex(corners) {
  const turns = corners.map(([x, y], i) => {
    const [[ax, ay], [bx, by]] = [corners[(i + 3) % 4], corners[(i + 1) % 4]];
    return Math.sign((x - ax) * (by - y) - (y - ay) * (bx - x));
  });
  return turns.every((turn) => turn !== 0 && turn === turns[0]);
}

export class Corners {
  /** @type {Point[]} Clockwise from the top left. */
  points = [];
  #size = { width: 1, height: 1 };
  #stage;
  #onMove;
  #handles = NAMES.map((_, index) => this.#makeHandle(index));

  /**
   * @param {HTMLElement} stage The photo fills it. Its `<polygon>` joins the corners.
   * @param {() => void} onMove
   */
  constructor(stage, onMove) {
    this.#stage = stage;
    this.#onMove = onMove;
    stage.append(...this.#handles);
  }

  /**
   * @param {readonly (readonly number[])[]} points
   * @param {{width: number, height: number}} size The photo's.
   */
  place(points, size) {
    this.#size = size;
    points.forEach((point, index) => this.#put(index, point));
    this.#onMove();
  }

  /**
   * Puts a corner on the nearest whole pixel of the photo.
   * @param {number} index
   * @param {readonly number[]} point
   */
  #put(index, point) {
    const { width, height } = this.#size;
    const [x, y] = [width, height].map((end, i) =>
      Math.max(0, Math.min(Math.round(point[i]), end)),
    );
    this.points[index] = [x, y];
    const handle = this.#handles[index];
    handle.style.left = `${(100 * x) / width}%`;
    handle.style.top = `${(100 * y) / height}%`;
    handle.ariaLabel = `${NAMES[index]} corner, at ${x}, ${y}`;
    this.#stage.querySelector('polygon')?.setAttribute('points', this.points.join(' '));
  }

  /**
   * @param {number} index
   * @param {Point} from
   * @param {Point} by
   * @param {number} scale
   */
  #move(index, [x, y], [right, down], scale) {
    this.#put(index, [x + right * scale, y + down * scale]);
    this.#onMove();
  }

  /** @param {number} index */
  #makeHandle(index) {
    const handle = element('button', { className: 'corner' }, String(index + 1));
    handle.setAttribute('aria-describedby', 'corner-hint');
    handle.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#move(index, this.points[index], step, event.shiftKey ? LONG_STEP : 1);
    });
    handle.addEventListener('pointerdown', (start) => {
      const from = this.points[index];
      const scale = this.#size.width / this.#stage.getBoundingClientRect().width;
      handle.setPointerCapture(start.pointerId);
      handle.onpointermove = ({ pageX, pageY }) =>
        this.#move(index, from, [pageX - start.pageX, pageY - start.pageY], scale);
    });
    handle.addEventListener('lostpointercapture', () => (handle.onpointermove = null));
    return handle;
  }
}
