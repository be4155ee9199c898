/** The video processors beside transformers. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClip, indicesOrNull, videoProcessorOf } from '../support/clips.js';
import { cases } from '../support/common.js';
import { digest } from '../support/random.js';

for (const { name, settings, clips, outcomes } of cases('video_processors')) {
  test(`${name} ${JSON.stringify(settings)} gives Python's tensors`, () => {
    clips.forEach((clip, i) => assertClip(name, settings, clip, outcomes[i]));
  });
}

const [{ counts, rates }, ...rules] = cases('video_sampling');
for (const { name, settings, digests } of rules) {
  test(`${name} ${JSON.stringify(settings)} takes Python's frames`, () => {
    const { sampleFrames } = videoProcessorOf(name, settings);
    rates.forEach((fps, i) => {
      const lists = counts.map((count) => indicesOrNull(() => sampleFrames({ count, fps })));
      assert.equal(digest(JSON.stringify(lists)), digests[i], `at ${fps} frames a second`);
    });
  });
}

function isRefusedByName(create, change) {
  try {
    create();
    return false;
  } catch ({ code, message }) {
    assert.match(code, /^DLW_(INVALID|UNSUPPORTED)$/);
    assert.match(message, new RegExp(Object.keys(change)[0]));
    return true;
  }
}

for (const { name, settings, clips, videos, outcomes, idle, changes } of cases('video_keys')) {
  test(`${name} follows each of its keys`, () => {
    assert.ok(changes.length > 15);
    const trials = [[{}, outcomes], ...idle.map((change) => [change, outcomes]), ...changes];
    for (const [change, { results, indices }] of trials) {
      const changed = { ...settings, ...change };
      // Where Python can process no clip, or sample no video, so may we fail.
      const isUseless = !results.some(Boolean) || !indices.some(Boolean);
      const create = () => videoProcessorOf(name, changed);
      if (isUseless && isRefusedByName(create, change)) continue;
      assert.ok(results.some(Boolean), `${JSON.stringify(change)} is not refused at creation`);
      clips.forEach((clip, i) => assertClip(name, changed, clip, results[i]));
      const taken = videos.map((video) => indicesOrNull(() => create().sampleFrames(video)));
      assert.deepEqual(taken, indices, JSON.stringify(change));
    }
  });
}
