// readFrames(), on videos whose frames show their numbers: 30 of them in one second.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fixture, range } from '../support/common.js';
import { testInEngines } from '../support/engines.js';
import { seeded } from '../support/random.js';
import { listen } from '../support/server.js';

const SHUFFLED = seeded(1).shuffle(range(30));

testInEngines('readFrames', {
  async 'each time gives the frame that starts there or is shown then, in any order'(evaluate) {
    const times = [...SHUFFLED.map((n, i) => (n + (i % 3) * 0.45) / 30), 0, 0, 0.01, 1, 0.5];
    for (const name of ['counter.mp4', 'counter.webm']) {
      const numbers = await evaluate(
        async (file, seconds) => {
          const { countFrames, loadFile } = await import('/tests/browser/pages/media.js');
          return countFrames(await loadFile(file), seconds);
        },
        name,
        times,
      );
      assert.deepEqual(numbers, [...SHUFFLED, 0, 0, 0, 29, 15], name);
    }
  },

  async 'a file that states no length has its frames and its end'(evaluate) {
    const [numbers, error] = await evaluate(async () => {
      const { countFrames, describeError, loadFile } =
        await import('/tests/browser/pages/media.js');
      const file = await loadFile('counter-live.webm');
      return [
        await countFrames(file, [0.4, 0.1]),
        await countFrames(file, [9]).catch(describeError),
      ];
    });
    assert.deepEqual(numbers, [12, 3]);
    assert.match(error, /^DLW_RANGE/);
  },

  async 'an element is read before it loads, while it plays, and by two at once'(evaluate) {
    const results = await evaluate(async () => {
      const { countFrames, loadFile } = await import('/tests/browser/pages/media.js');
      const video = Object.assign(document.createElement('video'), {
        muted: true,
        preload: 'none',
      });
      video.src = URL.createObjectURL(await loadFile('counter.webm'));
      const first = await countFrames(video, new Float32Array([0.21]));
      await video.play();
      const both = [
        [0.1, 0.2, 0.3],
        [0.9, 0.8],
      ].map((times) => countFrames(video, times));
      return [first, ...(await Promise.all(both)), video.paused];
    });
    assert.deepEqual(results, [[6], [3, 6, 9], [27, 24], true]);
  },

  async 'frames are upright, and outlive a loop that ends early'(evaluate) {
    const shape = await evaluate(async () => {
      const { loadFile, preprocess, readFrames } = await import('/tests/browser/pages/media.js');
      const frames = readFrames(await loadFile('portrait.mp4'), [0, 0]);
      const { value } = await frames.next();
      await frames.return();
      return preprocess(value).shape;
    });
    assert.deepEqual(shape, [1, 3, 48, 32]);
  },

  async 'a time outside the video, and what is no video, are refused'(evaluate) {
    const errors = await evaluate(async () => {
      const media = await import('/tests/browser/pages/media.js');
      const file = await media.loadFile('counter.mp4');
      const element = (settings) => Object.assign(document.createElement('video'), settings);
      const withSource = element();
      withSource.append(Object.assign(document.createElement('source'), { src: '/missing.mp4' }));
      const calls = [
        [file, [0, 1.01]],
        [file, [-1]],
        [new Blob(['text']), [0]],
        [await media.loadFile('sound-only.webm'), [0]],
        [element(), [0]],
        [withSource, [0]],
        [element({ srcObject: new MediaStream() }), [0]],
      ];
      return Promise.all(
        calls.map((args) =>
          media
            .readFrames(...args)
            .next()
            .catch(media.describeError),
        ),
      );
    });
    const expected = [
      /RANGE.*1\.01/,
      /RANGE.*-1/,
      /FORMAT/,
      /FORMAT.*no picture/,
      /INVALID.*no source/,
      /INVALID.*no source/,
      /INVALID.*live/,
    ];
    expected.forEach((pattern, i) => assert.match(errors[i], pattern));
  },

  async 'a server with no range requests gives the frame or an error, never another frame'(
    evaluate,
    _,
    t,
  ) {
    const headers = { 'Content-Type': 'video/webm', 'Access-Control-Allow-Origin': '*' };
    const origin = await listen(t, (request, response) =>
      response.writeHead(200, headers).end(readFileSync(fixture('media/counter.webm'))),
    );
    const outcome = await evaluate(async (src) => {
      const { countFrames, describeError } = await import('/tests/browser/pages/media.js');
      const video = Object.assign(document.createElement('video'), { crossOrigin: '', src });
      return countFrames(video, [0.08]).then(String, describeError);
    }, origin);
    assert.match(outcome, /^(2$|DLW_IO: .*range request)/);
  },
});
