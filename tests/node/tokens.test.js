// Sampling against transformers' processors, and CTC against PyTorch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { ctcDecode, sample } from '../../js/postprocess/index.js';
import { cases, range, refuses } from '../support/common.js';
import { layoutsOf, makeOutput } from '../support/outputs.js';

function eachCase(call, check) {
  const items = cases('tokens').filter((item) => item.call === call);
  assert.ok(items.length >= 100);
  items.forEach((item, i) =>
    scope(() => void check(layoutsOf(makeOutput(item.input))[i % 5][1], item)),
  );
}

/** The tokens that a fine sweep of random numbers draws. */
function drawn(logits, options) {
  const tensor = Tensor.from(logits);
  const tokens = range(200).map((i) => sample(tensor, { ...options, random: () => i / 200 }));
  return [...new Set(tokens)];
}

test("sample keeps the tokens that transformers' processors keep, with their shares", () => {
  eachCase('sample', (logits, { input, options, probes }) => {
    for (const [token, ...numbers] of probes) {
      const found = numbers.map((number) => sample(logits, { ...options, random: () => number }));
      assert.deepEqual(found, [token, token], JSON.stringify({ input, options, numbers }));
    }
  });
});

test('of equals, topK keeps all and topP the first', () => {
  assert.deepEqual(drawn([1, 2, 0, 1, 1], { topK: 2 }), [0, 1, 3, 4]);
  assert.deepEqual(drawn([0, -0, 0, -0], { topP: 0.5 }), [0, 1]);
  assert.deepEqual(drawn(Array(10).fill(3), { topP: 0.9 }), range(9));
  assert.deepEqual(drawn([1, 5, 5], { topP: 0 }), [1]);
});

test('the ends of the random numbers give the first and last tokens that are kept', () => {
  const logits = Tensor.from(range(300).map((i) => (i >= 70 && i < 150 ? i / 100 : -Infinity)));
  assert.equal(sample(logits, { random: () => 0 }), 70);
  assert.equal(sample(logits, { random: () => 1 - 2 ** -53 }), 149);
});

test('a temperature at or near 0 takes the greatest, after the penalty', () => {
  const options = { repetitionPenalty: 2, previous: BigInt64Array.of(1n, 1n) };
  for (const temperature of [0, 1e-300, 1e-38, 1e-6]) {
    assert.deepEqual(drawn([40, 60, 50], { ...options, temperature }), [2]);
    assert.deepEqual(drawn([20, 60, 25], { ...options, temperature }), [1]);
    assert.deepEqual(drawn([-40, -30, -50], { ...options, temperature }), [0]);
  }
});

test('random is Math.random by default, and is called once', (t) => {
  const { mock } = t.mock.method(Math, 'random', () => 0.6);
  const logits = Tensor.zeros([1, 1, 4]);
  assert.deepEqual([sample(logits), mock.callCount()], [2, 1]);
  assert.deepEqual(logits.toArray(), [[[0, 0, 0, 0]]]);
});

test('ctcDecode merges repeats and drops blanks, in a batch and alone', () => {
  eachCase('ctcDecode', (scores, { options, transcripts }) => {
    assert.deepEqual(ctcDecode(scores, options), transcripts);
    if (transcripts.length === 0 || options.lengths) return;
    const vocabulary = range(scores.size(-1)).map((token) => `<${token}>`);
    const text = transcripts[0].tokens.map((token) => `<${token}>`).join('');
    assert.deepEqual(ctcDecode(scores.slice(0), { ...options, vocabulary }), {
      ...transcripts[0],
      text,
    });
  });
});

test('bad arguments are refused by name, and nothing leaks', () => {
  const logits = Tensor.from([1, 2, 3]);
  const scores = Tensor.from([
    [
      [0, 1],
      [1, 0],
    ],
  ]);
  const odd = [[1, NaN], [1, Infinity], [-Infinity, -Infinity], []].map((list) =>
    Tensor.from(list),
  );
  const before = memoryStats().liveStorages;
  const invalid = [
    [/logit 1 is NaN/, () => sample(odd[0], { temperature: 0 })],
    [/logit 1 is Infinity/, () => sample(odd[1])],
    [/every logit/, () => sample(odd[2])],
    [/empty/, () => sample(odd[3])],
    [/\[V\].*not \[1, 2, 2\]/, () => sample(scores)],
    [/'top_p'/, () => sample(logits, { top_p: 0.9 })],
    [/topP.*not 90/, () => sample(logits, { topP: 90 })],
    [/minP.*not -0.1/, () => sample(logits, { minP: -0.1 })],
    [/topK -1/, () => sample(logits, { topK: -1 })],
    [/temperature.*not -1/, () => sample(logits, { temperature: -1 })],
    [/repetitionPenalty.*not 0/, () => sample(logits, { repetitionPenalty: 0 })],
    [/previous/, () => sample(logits, { previous: [0.5] })],
    [/random must be a function/, () => sample(logits, { random: 0.5 })],
    [/random number.*not 1/, () => sample(logits, { random: () => 1 })],
    [/\[T, V\].*not \[3\]/, () => ctcDecode(logits)],
    [/each of the 2 tokens.*not 1/, () => ctcDecode(scores, { vocabulary: ['a'] })],
    [/vocabulary\[1\]/, () => ctcDecode(scores, { vocabulary: ['', 7] })],
    [/lengths must have 1 items, not 0/, () => ctcDecode(scores, { lengths: [] })],
    [/length is -1/, () => ctcDecode(scores, { lengths: [-1] })],
  ];
  for (const [message, call] of invalid) refuses('DLW_INVALID', call, message);
  refuses('DLW_RANGE', () => sample(logits, { previous: [3] }), /token 3/);
  refuses('DLW_RANGE', () => ctcDecode(scores, { blank: 2 }), /blank 2/);
  refuses('DLW_RANGE', () => ctcDecode(scores, { lengths: [3] }), /2 frames/);
  sample(logits, { topK: 2, topP: 0.5 });
  ctcDecode(scores);
  assert.ok(memoryStats().liveStorages <= before);
});
