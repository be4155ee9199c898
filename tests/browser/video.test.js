// Real VideoFrames and video elements, against the colour matrices worked out exactly.
import assert from 'node:assert/strict';
import { range } from '../support/common.js';
import { testInEngines } from '../support/engines.js';
import { assertPixels, LUMA_SHARES } from '../support/pixels.js';
import { noise } from '../support/random.js';

const [WIDTH, HEIGHT] = [10, 6];
const AREA = WIDTH * HEIGHT;
const BYTES = [...noise('frame', 4 * AREA)];
const FORMATS = ['I420', 'NV12', 'RGBA', 'BGRA', 'RGBX', 'BGRX'];

function yuvToRgba([y, u, v], { matrix = 'bt709', fullRange = false } = {}) {
  const [kr, kb] = LUMA_SHARES[matrix];
  const luma = fullRange ? y : ((y - 16) * 255) / 219;
  const chroma = (value) => (value - 128) * (fullRange ? 1 : 255 / 224);
  const [red, blue] = [luma + 2 * (1 - kr) * chroma(v), luma + 2 * (1 - kb) * chroma(u)];
  const green = (luma - kr * red - kb * blue) / (1 - kr - kb);
  return [red, green, blue, 255].map((value) => Math.min(Math.max(value, 0), 255));
}

/** The pixel at (x, y) of a frame made from BYTES. */
function pixelAt(x, y, format, colorSpace) {
  const [at, pair] = [y * WIDTH + x, (y >> 1) * (WIDTH / 2) + (x >> 1)];
  const chromaAt = { I420: [pair, pair + AREA / 4], NV12: [2 * pair, 2 * pair + 1] }[format];
  if (chromaAt) return yuvToRgba([BYTES[at], ...chromaAt.map((i) => BYTES[AREA + i])], colorSpace);
  return [...'RGBA'].map((name) =>
    format.includes(name) ? BYTES[4 * at + format.indexOf(name)] : 255,
  );
}

function expectedPixels(format, { colorSpace, visibleRect, rotation = 0, flip }) {
  const { x = 0, y = 0, width = WIDTH, height = HEIGHT } = visibleRect ?? {};
  let rows = range(height).map((j) =>
    range(width).map((i) => pixelAt(x + i, y + j, format, colorSpace)),
  );
  for (let turned = 0; turned < rotation; turned += 90) {
    rows = rows[0].map((_, i) => rows.map((row) => row[i]).reverse());
  }
  if (flip) for (const row of rows) row.reverse();
  return { data: rows.flat(2), width: rows[0].length, height: rows.length };
}

/** Reads a frame that shows BYTES as `init` says, and expects no canvas. */
async function checkFrame(evaluate, format, init) {
  const pixels = await evaluate(
    async (frameArguments, { colorSpace, ...shown }) => {
      const { read, toFrame } = await import('/tests/browser/pages/media.js');
      const whole = toFrame(...frameArguments, { colorSpace });
      const frame = new VideoFrame(whole, shown);
      return read(frame).finally(() => [whole, frame].forEach((each) => each.close()));
    },
    [BYTES, format, WIDTH, HEIGHT],
    init,
  );
  const name = `${format} ${JSON.stringify(init)}`;
  assertPixels(name, pixels, expectedPixels(format, init), /\d/.test(format) ? 1 : 0);
  assert.equal(pixels.usedCanvas, false, name);
}

/** WebKitGTK cannot copy RGBX or BGRX. */
const formatsOf = (engine) => FORMATS.filter((name) => engine !== 'webkit' || !name.endsWith('X'));

/** The colours of the quarters of portrait.mp4 as it is stored, clockwise from the top left. */
const QUARTERS = [
  [250, 0, 0],
  [0, 0, 250],
  [20, 20, 20],
  [250, 250, 0],
];

/** The last pixel of each video by FFmpeg, and a colour and tolerance for each engine that differs. */
const COLOURS = {
  'ten-bit.webm': { ffmpeg: [20, 180, 220], firefox: [[20, 180, 220], 6] },
  'hd_untagged.mp4': {
    ffmpeg: [45, 218, 68],
    chromium: [[33, 192, 65]], // by BT.709
    firefox: [[33, 192, 65], 4],
    webkit: [[33, 192, 65]],
  },
  'matrix_only709.mp4': {
    ffmpeg: [33, 192, 65],
    chromium: [[45, 218, 68]], // by BT.601
    firefox: [[33, 192, 65], 4],
    webkit: [[45, 218, 68]],
  },
  'full709.mp4': {
    ffmpeg: [31, 193, 64],
    firefox: [[20, 205, 58], 5], // as if its range were limited
    webkit: [[20, 205, 58]],
  },
};

function assertQuarters(name, { data, width, height }, size, turns) {
  const corners = [0, width - 1, width * height - 1, width * (height - 1)];
  const actual = { width, height, data: corners.flatMap((at) => data.slice(4 * at, 4 * at + 3)) };
  const expected = range(4).flatMap((corner) => QUARTERS.at(corner - turns));
  assertPixels(name, actual, { ...size, data: expected }, 15);
}

testInEngines('video', {
  async 'a frame in each format is read as planes, within its visible rectangle'(evaluate, engine) {
    const rectangles = [
      undefined,
      { x: 2, y: 2, width: 6, height: 2 },
      { x: 4, y: 2, width: 5, height: 3 },
    ];
    for (const format of formatsOf(engine)) {
      for (const visibleRect of rectangles) await checkFrame(evaluate, format, { visibleRect });
    }
  },

  async "a frame's matrix and range are followed"(evaluate) {
    for (const matrix of Object.keys(LUMA_SHARES)) {
      for (const fullRange of [false, true]) {
        const colorSpace = { matrix, fullRange, primaries: 'bt709', transfer: 'bt709' };
        await checkFrame(evaluate, fullRange ? 'I420' : 'NV12', { colorSpace });
      }
    }
  },

  async 'a frame is turned and mirrored, where frames can be'(evaluate, engine) {
    const canTurn = await evaluate(() => 'rotation' in VideoFrame.prototype);
    assert.ok(canTurn || engine !== 'chromium');
    const visibleRect = { x: 2, y: 0, width: 7, height: 4 };
    for (const format of canTurn ? FORMATS : []) {
      for (const rotation of [0, 90, 180, 270]) {
        for (const flip of [false, true]) {
          await checkFrame(evaluate, format, { visibleRect, rotation, flip });
        }
      }
    }
  },

  async 'other frames are drawn, at their display size'(evaluate) {
    const results = await evaluate(async () => {
      const { read, toFrame } = await import('/tests/browser/pages/media.js');
      const grey = [...Array(16).fill(126), ...Array(8).fill(128), ...Array(16).fill(255)];
      const colorSpace = { matrix: 'bt2020-ncl', primaries: 'bt2020', transfer: 'pq' };
      const frames = [
        toFrame(grey, 'I420', 4, 4, { displayWidth: 8, displayHeight: 4 }),
        toFrame(grey, 'I420A', 4, 4),
        toFrame(grey, 'I420', 4, 4, { colorSpace }),
      ];
      const pixels = [];
      for (const frame of frames) pixels.push(await read(frame).finally(() => frame.close()));
      return pixels;
    });
    const flat = (width, height, rgba) => ({
      width,
      height,
      data: Array(width * height)
        .fill(rgba)
        .flat(),
    });
    assertPixels('wide pixels', results[0], flat(8, 4, [128, 128, 128, 255]), 3);
    assertPixels('I420A', results[1], flat(4, 4, [128, 128, 128, 255]), 3);
    assert.ok(results[2].usedCanvas, 'HDR');
  },

  async 'a frame of a translucent canvas has the bytes that the engine put in it'(
    evaluate,
    engine,
  ) {
    const pixels = await evaluate(async () => {
      const { read, toCanvas } = await import('/tests/browser/pages/media.js');
      const frame = new VideoFrame(toCanvas(1, 1, 'rgba(200, 100, 50, 0.4)'), { timestamp: 0 });
      return read(frame).finally(() => frame.close());
    });
    const data = engine === 'webkit' ? [200, 100, 50, 102] : [80, 40, 20, 102];
    assertPixels('the frame', pixels, { data, width: 1, height: 1 }, 2);
  },

  async 'the X of RGBX is never taken for alpha'(evaluate, engine) {
    const [unset, set] = await evaluate(async () => {
      const { describeError, readPixels, toFrame } = await import('/tests/browser/pages/media.js');
      const frames = [0, 255].map((x) => toFrame([10, 20, 30, x], 'RGBX', 1, 1));
      const pending = frames.map(readPixels);
      for (const frame of frames) frame.close();
      return Promise.all(pending.map((each) => each.then(({ data }) => `${data}`, describeError)));
    });
    assert.match(unset, engine === 'webkit' ? /^DLW_UNSUPPORTED: .*RGBX/ : /^10,20,30,255$/);
    assert.equal(set, '10,20,30,255');
  },

  async 'a video element has its display size and rotation'(evaluate, engine) {
    for (const [name, size, turns] of [
      ['portrait.mp4', { width: 32, height: 48 }, 1],
      ['upside-down.mp4', { width: 48, height: 32 }, 2],
      ['wide-pixels.mp4', { width: 96, height: 32 }, 0],
    ]) {
      const [element, frame] = await evaluate(async (file) => {
        const { loadVideo, read } = await import('/tests/browser/pages/media.js');
        const video = await loadVideo(file);
        const pixels = await read(video); // waits for the frame, which the constructor does not
        const shown = new VideoFrame(video);
        return [pixels, await read(shown).finally(() => shown.close())];
      }, name);
      assertQuarters(name, element, size, turns);
      assert.equal(element.usedCanvas, engine !== 'chromium' || turns === 0, name);
      if (engine === 'chromium') assertQuarters(`a frame of ${name}`, frame, size, turns);
      else if (turns) assertQuarters(`a frame of ${name}`, frame, { width: 48, height: 32 }, 0);
    }
  },

  async 'a video that names no colour matrix has the colours that the engine shows'(
    evaluate,
    engine,
  ) {
    const pixels = await evaluate(async () => {
      const { loadVideo, read } = await import('/tests/browser/pages/media.js');
      return read(await loadVideo('untagged.webm'));
    });
    const green = engine === 'firefox' ? 114 : 135; // by BT.709, and by BT.601 as it was made
    const data = Array(64 * 48)
      .fill([0, green, 0, 255])
      .flat();
    assertPixels('untagged.webm', pixels, { data, width: 64, height: 48 }, 3);
  },

  async "videos have FFmpeg's colours, or those of the table in docs/decoding.md"(
    evaluate,
    engine,
  ) {
    for (const [name, expected] of Object.entries(COLOURS)) {
      const colour = await evaluate(async (file) => {
        const { loadVideo, readPixels } = await import('/tests/browser/pages/media.js');
        const { data } = await readPixels(await loadVideo(file));
        return [...data.subarray(-4, -1)];
      }, name);
      const size = { width: 1, height: 1 };
      const [data, tolerance = 2] = expected[engine] ?? [expected.ffmpeg];
      assertPixels(name, { data: colour, ...size }, { data, ...size }, tolerance);
    }
  },

  async 'a video outside the document, with no preload set, gives its first frame'(evaluate) {
    const blue = await evaluate(async () => {
      const { loadVideo, readPixels } = await import('/tests/browser/pages/media.js');
      return (await readPixels(await loadVideo('detached-video.webm', {}))).data.at(-2);
    });
    assert.ok(blue > 210, `${blue}`);
  },

  async 'a live stream is followed from frame to frame'(evaluate) {
    const colours = [
      [200, 40, 40],
      [40, 40, 200],
    ];
    const seen = await evaluate(async (fills) => {
      const { readPixels, toCanvas } = await import('/tests/browser/pages/media.js');
      const context = toCanvas(64, 48, 'black').getContext('2d');
      const video = Object.assign(document.createElement('video'), { muted: true });
      document.body.append(video);
      video.srcObject = context.canvas.captureStream();
      const painting = setInterval(() => context.fillRect(0, 0, 64, 48), 20);
      await video.play();
      const results = [];
      for (const fill of fills) {
        context.fillStyle = `rgb(${fill})`;
        let pixels;
        do {
          await new Promise((resolve) => setTimeout(resolve, 20));
          pixels = await readPixels(video);
        } while (pixels.data[fill.indexOf(200)] < 128);
        results.push({ ...pixels, data: [...pixels.data.slice(-4, -1)] });
      }
      clearInterval(painting);
      video.remove();
      return results;
    }, colours);
    colours.forEach((data, i) =>
      assertPixels('the stream', seen[i], { data, width: 64, height: 48 }, 20),
    );
  },

  async 'a closed frame, and a video with no frame yet, are refused'(evaluate) {
    const [closed, ...videos] = await evaluate(async () => {
      const media = await import('/tests/browser/pages/media.js');
      const frame = media.toFrame([1, 2, 3, 4], 'RGBA', 1, 1);
      frame.close();
      const loading = document.createElement('video');
      loading.src = '/tests/fixtures/media/portrait.mp4';
      const sources = [frame, document.createElement('video'), loading];
      const refusals = (source) =>
        Promise.all(
          [media.readPixels, media.preprocessFrom].map((call) =>
            call(source).catch(media.describeError),
          ),
        );
      return Promise.all(sources.map(refusals));
    });
    for (const error of closed) assert.match(error, /^DLW_INVALID: .*closed/);
    for (const error of videos.flat()) assert.match(error, /^DLW_INVALID: .*no frame yet/);
  },

  async 'a video that has loaded is read, though its first frame comes late'(evaluate) {
    const [late, prompt] = await evaluate(async () => {
      const { loadVideo, readPixels } = await import('/tests/browser/pages/media.js');
      const video = await loadVideo('portrait.mp4');
      const { VideoFrame } = globalThis;
      let refusals = 3;
      globalThis.VideoFrame &&= new Proxy(VideoFrame, {
        construct(Class, values) {
          if (refusals-- > 0) throw new DOMException('Invalid source state', 'InvalidStateError');
          return new Class(...values);
        },
      });
      const first = await readPixels(video).finally(() => (globalThis.VideoFrame = VideoFrame));
      return [first, await readPixels(video)].map(({ data }) => [...data]);
    });
    assert.ok(late.some(Boolean));
    assert.deepEqual(late, prompt);
  },

  async 'a frame may be closed, and a scope may end, as soon as the call returns'(evaluate) {
    const values = await evaluate(async () => {
      const { BYTES, consume, preprocessFrom, scope, Tensor, toFrame } =
        await import('/tests/browser/pages/media.js');
      const frame = toFrame([10, 20, 30, 255], 'BGRA', 1, 1);
      const [pending] = scope(() => [preprocessFrom(frame, BYTES)]);
      frame.close();
      const later = Tensor.full([4], 7, 'uint8');
      return [...consume(await pending), ...consume(later)];
    });
    assert.deepEqual(values, [30, 20, 10, 7, 7, 7, 7]);
  },

  async '3,000 frames, overlapping and some failing, each give their own result in flat memory'(
    evaluate,
  ) {
    const { outcomes, early, late, before } = await evaluate(async () => {
      const { BYTES, consume, memoryStats, preprocessFrom, toFrame } =
        await import('/tests/browser/pages/media.js');
      const planes = new Uint8Array(320 * 240 * 1.5).fill(128);
      const colorSpace = { matrix: 'bt709', fullRange: true };
      const small = { ...BYTES, resize: { width: 2, height: 2 }, layout: 'NHWC' };
      const callFor = (frame, n) => {
        if (n % 7 === 1) frame.close();
        if (n % 7 === 3) return preprocessFrom([frame, new Blob(['no image'])], small);
        return preprocessFrom(frame, n % 7 === 5 ? { crop: { width: 999, height: 1 } } : small);
      };
      const start = (n) => {
        const frame = toFrame(planes.fill(n % 251, 0, 320 * 240), 'I420', 320, 240, { colorSpace });
        const result = callFor(frame, n);
        frame.close();
        return result.then(
          (tensor) => [...new Set(consume(tensor))].join(),
          ({ code }) => code,
        );
      };
      const report = { outcomes: [], before: memoryStats() };
      for (let round = 0; report.outcomes.length < 3000; round++) {
        const first = report.outcomes.length;
        const pending = Array.from({ length: 1 + (round % 15) }, (_, i) => start(first + i));
        report.outcomes.push(...(await Promise.all(pending)));
        report[first < 500 ? 'early' : 'late'] = memoryStats();
      }
      return report;
    });
    const failures = { 1: 'DLW_INVALID', 3: 'DLW_FORMAT', 5: 'DLW_RANGE' };
    assert.deepEqual(
      outcomes,
      range(3000).map((n) => failures[n % 7] ?? `${n % 251}`),
    );
    assert.equal(late.liveBytes, before.liveBytes);
    assert.ok(late.heapBytes <= early.heapBytes + 2 ** 20, `${early.heapBytes}, ${late.heapBytes}`);
  },
});
