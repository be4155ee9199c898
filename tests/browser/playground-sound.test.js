/** The playground's panel for sound. */
import assert from 'node:assert/strict';
import { encodeWav } from '../../js/audio/index.js';
import { cases, fixture } from '../support/common.js';
import { file, fileAt, MARKUP, panelTest, ROCKET } from '../support/playground.js';

const playgroundTest = panelTest('sound');
const SAMPLE = 'sound/sample.wav';
const TIMED = /time from the samples[\d.]+ ms/;
const MICROPHONE = { permissions: ['microphone'] };

/** A WAV file with a tone of 1 kHz, whose loudness at each second is `loudness(second)`. */
function tone(name, seconds, loudness = () => 0.5) {
  const samples = Float32Array.from(
    { length: seconds * 8000 },
    (_, i) => loudness(i / 8000) * Math.sin((i * Math.PI) / 4),
  );
  return file(name, encodeWav({ samples, sampleRate: 8000 }));
}

/** One level of each pixel in a column of a canvas, from the top. */
function columnOf(page, selector, share, channel) {
  return page.$eval(
    selector,
    (canvas, [share, channel]) => {
      const x = Math.floor(share * canvas.width);
      const { data } = canvas.getContext('2d').getImageData(x, 0, 1, canvas.height);
      return [...data.filter((_, i) => i % 4 === channel)];
    },
    [share, channel],
  );
}

/** Keeps the microphone's tracks in `globalThis.tracks`. */
function watchTracks(page) {
  return page.evaluate(() => {
    const { mediaDevices } = navigator;
    const ask = mediaDevices.getUserMedia.bind(mediaDevices);
    globalThis.tracks = [];
    mediaDevices.getUserMedia = async (wanted) => {
      const media = await ask(wanted);
      globalThis.tracks.push(...media.getTracks());
      return media;
    };
  });
}

const released = (page) =>
  page.waitForFunction(() => globalThis.tracks.every(({ readyState }) => readyState === 'ended'));

playgroundTest(
  "each model gets Python's tensors, and the code shown gives those that are saved",
  async ({ page, shows, saved, runShown }) => {
    const models = cases('playground_panels').filter(({ model }) => model);
    assert.equal(await page.locator('[name=model] option').count(), models.length);
    for (const { model, key, shapes, peak } of models) {
      await page.selectOption('[name=model]', model);
      for (const [name, shape] of Object.entries(shapes)) {
        await shows('#sound-facts', new RegExp(`${name}\\w+ \\[${shape.join(', ')}\\]`));
      }
      const { name, tensors } = await saved('#sound-save');
      assert.deepEqual([name, tensors.array.shape], [`${key}.npy`, shapes[key]]);
      assert.ok(Math.abs(tensors.array.data[peak.index] / peak.value - 1) < 1e-3, model);
      const bytes = await runShown('#sound-code', key, SAMPLE);
      assert.ok(Buffer.from(bytes).equals(tensors.array.toBytes()), model);
    }
  },
);

playgroundTest('the pictures show when and how high a tone is', async ({ page, shows }) => {
  const late = tone(`${MARKUP}.wav`, 2, (second) => (second < 1 ? 0 : 0.5));
  await page.setInputFiles('#sound-input', late);
  await shows('#sound-waveform-caption', `${MARKUP}.wav 2 s, read at 16 kHz`);
  await shows(
    '#sound-features-caption',
    /80 bands.* first 200 of 3000 frames. The rest is padding/,
  );
  const inked = async (share) =>
    (await columnOf(page, '#sound-waveform', share, 3)).filter(Boolean).length;
  assert.equal(await inked(0.25), 1);
  assert.ok((await inked(0.75)) > 100);

  // On Slaney's scale 1 kHz is 15 mels and 8 kHz 45.25, so the tone is in band 81 * 15 / 45.25 - 1.
  const greens = await columnOf(page, '#sound-features', 0.75, 1);
  assert.equal(greens.toReversed().indexOf(Math.max(...greens)), 26);
  assert.equal(new Set(await columnOf(page, '#sound-features', 0.25, 1)).size, 1);
  assert.equal(await page.locator('img').count(), 0);
});

playgroundTest(
  'a clip that is too long is refused, until its start is asked for',
  async ({ page, shows, saved, runShown }) => {
    const long = tone('long.wav', 45);
    await page.setInputFiles('#sound-input', long);
    await shows('#sound-error', 'long.wav lasts 45 s, and Whisper takes 30 s. Choose “keep its');
    assert.ok(await page.isDisabled('#sound-save'));
    await page.selectOption('[name=long]', 'keep its start');
    await shows('#sound-waveform-caption', 'The first 30 s of 45 s');
    await page.route('**/long.wav', (route) => route.fulfill({ body: long.buffer }));
    const bytes = await runShown('#sound-code', 'input_features', 'long.wav');
    assert.ok(Buffer.from(bytes).equals((await saved('#sound-save')).tensors.array.toBytes()));
    await page.selectOption('[name=model]', 'Parakeet');
    await shows('#sound-features-caption', 'by 4501 frames');
  },
);

playgroundTest(
  'what is no use is named, and leaks nothing',
  async ({ page, shows, drop, liveBytes }) => {
    const withNaN = { samples: Float32Array.of(0, NaN, 1), sampleRate: 16000 };
    await drop('#sound', file('rocket.jpg', fileAt(ROCKET).buffer.subarray(0, 99)));
    await shows('#sound .notice', 'rocket.jpg is a photo');
    for (const [picked, message] of [
      [file('notes.txt', 'no sound'), 'notes.txt has no sound that this browser can read. Pick a'],
      [file('cut.wav', tone('', 1).buffer.subarray(0, 20)), 'cut.wav has no sound'],
      [tone('none.wav', 0), 'none.wav has no samples'],
      [file('nan.wav', encodeWav(withNaN, { dtype: 'float32' })), 'has samples that are NaN'],
      [tone('hours.wav', 601), 'hours.wav is longer than the 10 minutes that this page takes'],
    ]) {
      await page.setInputFiles('#sound-input', picked);
      await shows('#sound-error', message);
    }
    for (const model of ['AST', 'Gemma 3n']) {
      await page.selectOption('[name=model]', model);
      await page.setInputFiles('#sound-input', tone('click.wav', 0.002));
      await shows('#sound-error', `click.wav lasts 0.002 s, which is too short for ${model}`);
    }
    await page.setInputFiles('#sound-input', fixture('audio/speech.mp3'));
    await shows('#sound-waveform-caption', 'speech.mp3');
    await shows('#sound-facts', TIMED);
    assert.deepEqual([await page.textContent('#sound-error'), await liveBytes()], ['', 0]);
  },
);

playgroundTest('a refused microphone leaves the result and the focus', async ({ page, shows }) => {
  await shows('#sound-facts', TIMED);
  await page.press('#sound-record', 'Enter');
  await shows('#sound-error', 'The microphone was refused. Allow it in');
  assert.ok(await page.isEnabled('#sound-save'));
  assert.equal(await page.textContent(':focus'), 'Record');
});

playgroundTest(
  'a recording shows as it grows, and becomes a file',
  async ({ page, shows, saved, runShown, liveBytes }) => {
    await watchTracks(page);
    await page.press('#sound-record', 'Enter');
    // The fake microphone beeps twice a second.
    await shows('#sound-waveform-caption', /The microphone .* from -[\d.]*[1-9]/);
    await page.keyboard.press('Enter');
    await shows('#sound-waveform-caption', /recording.wav .* from -[\d.]*[1-9]/);
    await shows('#sound-facts', TIMED);
    await released(page);
    assert.deepEqual([await page.textContent(':focus'), await liveBytes()], ['Record', 0]);
    const recording = await page.getAttribute('#sound-player', 'src');
    const bytes = await runShown('#sound-code', 'input_features', recording);
    assert.ok(Buffer.from(bytes).equals((await saved('#sound-save')).tensors.array.toBytes()));
  },
  MICROPHONE,
);

playgroundTest(
  'the microphone is let go when it is cut off, replaced, out of sight or dead',
  async ({ page, shows, visit }) => {
    await watchTracks(page);
    const start = async () => {
      await page.click('#sound-record');
      await shows('#sound-waveform-caption', 'The microphone');
    };
    await start();
    await page.evaluate(() => globalThis.tracks[0].stop());
    await shows('#sound-error', 'The microphone was cut off');
    await shows('#sound-waveform-caption', 'recording.wav');

    await start();
    await page.click('#sound-sample');
    await shows('#sound-waveform-caption', 'sample.wav');
    await released(page);

    await start();
    await visit('views');
    await released(page);
    await visit('sound');
    await shows('#sound-waveform-caption', 'recording.wav');
    assert.equal(await page.textContent('#sound-record'), 'Record');

    // As in a browser that has no sound device to drive its audio thread.
    await page.evaluate(() => (MediaStreamAudioSourceNode.prototype.connect = () => {}));
    await page.click('#sound-record');
    await shows('#sound-error', 'No samples came from the microphone');
    await released(page);
  },
  MICROPHONE,
);

playgroundTest(
  'at 320 px, the panel fits and every control has a name',
  async ({ page, shows, fitsAndIsNamed }) => {
    await page.setInputFiles('#sound-input', tone(`${'long'.repeat(40)}.wav`, 1));
    await shows('#sound-waveform-caption', 'longlong');
    await fitsAndIsNamed();
  },
  { viewport: { width: 320, height: 568 }, colorScheme: 'dark' },
);
