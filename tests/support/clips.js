/** Replays a case of tests/fixtures/record/video_processors.py. */
import { createVideoProcessor } from '../../js/processors/index.js';
import { range } from './common.js';
import { assertResult } from './processors.js';
import { noise } from './random.js';

export function clipOf([count, width, height, channels]) {
  const levelsOf = (index) => noise(`${index}:${width}x${height}`, width * height * channels);
  return range(count).map((index) => ({ data: levelsOf(index), width, height }));
}

export function videoProcessorOf(name, settings = {}) {
  const isNamed = Object.keys(settings).some((key) => key.endsWith('_type'));
  const named = { video_processor_type: `${name}VideoProcessor`, ...settings };
  return createVideoProcessor(isNamed ? settings : named);
}

export function assertClip(name, settings, clip, expected) {
  const process = () => videoProcessorOf(name, settings).process(clipOf(clip));
  assertResult(process, expected, `${name} ${JSON.stringify(settings)} ${clip}`);
}

/** Null for one of our errors, as the recorder has for Python's. */
export function indicesOrNull(sample) {
  try {
    return sample();
  } catch (error) {
    if (/^DLW_(INVALID|RANGE)$/.test(error.code)) return null;
    throw error;
  }
}
