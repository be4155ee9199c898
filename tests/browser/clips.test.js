// From a video file to a model's input. The counters have 30 frames in a second, each with its number.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NEEDS_CHROMIUM } from '../support/browser.js';
import { openEngine } from '../support/engines.js';

/** The number that each frame of the result shows. Frame n is grey, with the Y 16 + 7n. */
async function numbersOf(name, config) {
  const { loadFile, readFrames } = await import('/tests/browser/pages/media.js');
  const { createVideoProcessor } = await import('/js/processors/index.js');
  const processor = createVideoProcessor({ ...config, do_normalize: false });
  const times = processor.sampleFrames({ count: 30, fps: 30 }).map((index) => index / 30);
  const frames = [];
  for await (const frame of readFrames(await loadFile(name), times)) frames.push(frame);
  const result = processor.process(frames);
  const values = result.pixel_values ?? result.pixel_values_videos;
  // Qwen's rows are by pair of frames and by patch, and each holds channels, 2 frames and 16x16 pixels.
  const greys = result.video_grid_thw
    ? values.view([times.length / 2, -1, 3, 2, 256]).slice(null, 0, 0, null, 0)
    : values.slice(0, null, 0, 0, 0);
  return Array.from(greys.toTypedArray(), (grey) => Math.round((grey * 219) / 7));
}

test('a clip has the frames that Python samples, in their order', NEEDS_CHROMIUM, async (t) => {
  const evaluate = await openEngine(t, 'chromium');
  const videoMae = { image_processor_type: 'VideoMAEImageProcessor', do_sample_frames: true };
  for (const [config, expected] of [
    [{ ...videoMae, num_frames: 8 }, [0, 3, 7, 11, 15, 18, 22, 26]],
    [{ video_processor_type: 'Qwen3VLVideoProcessor', fps: 6 }, [0, 6, 12, 17, 23, 29]],
  ]) {
    for (const name of ['counter.mp4', 'counter.webm']) {
      assert.deepEqual(await evaluate(numbersOf, name, config), expected, name);
    }
  }
});
