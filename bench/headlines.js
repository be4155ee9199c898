/** The few figures that a user decides by. `results[suite][engine].result` is what a suite measured. */
import { figure, geometricMean, ratio, table } from './report.js';

function row(job, ours, against, theirs) {
  return [job, `${figure(ours)} ms`, against, ratio(theirs, ours)];
}

export function headlines({ video, letterbox, processors, yolo, audio, search, tokens, formats }) {
  const [frame] = video.chromium.result;
  const [image] = letterbox.node.result.letterboxes;
  const { classes } = processors.node.result;
  const meanOf = (side) => geometricMean(classes.map((times) => times[side]));
  const [masks] = yolo.node.result;
  const [whisper] = audio.node.result.jobs;
  const searches = search.node.result.searches.filter(({ dtype }) => /float32|int8/.test(dtype));
  const token = tokens.node.result;
  const { vocabulary } = formats.node.result;
  return table(
    ['Job, in Node unless it says otherwise', 'Our time', 'Against', 'Our speed'],
    [
      row(
        'A 1080p video frame to a YOLO letterbox, in Chromium without a GPU',
        frame.ours,
        'A canvas loop',
        frame.canvas,
      ),
      row('A 1080p image to a YOLO letterbox', image.ours, 'opencv.js', image.peer),
      row(
        `A 1080p image through a processor: the geometric mean of ${classes.length}`,
        meanOf('ours'),
        'transformers.js',
        meanOf('peer'),
      ),
      row(
        "YOLO's outputs to 20 masks on a 1080p photo, with copying them in",
        masks.copying,
        'A tuned loop',
        masks.loop,
      ),
      row("Whisper's features of 30 s", whisper.ours, 'transformers.js', whisper.theirs),
      ...searches.map(({ dtype, ours, loop }) =>
        row(`The nearest of 100,000 vectors of 384 \`${dtype}\``, ours, 'A tuned loop', loop),
      ),
      row(
        'Sampling one of 152,000 tokens, with `topP`',
        token.ours,
        'A loop that sorts',
        token.loop,
      ),
      row(
        "Opening a language model's GGUF file",
        vocabulary.ours,
        '`@huggingface/gguf`',
        vocabulary.peer,
      ),
    ],
  );
}
