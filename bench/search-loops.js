/** Tuned JS loops that end with what `search` gives: the scores and indices of the best `k` rows. */

/** Keeps the greatest scores, sorted. Few rows get past the test against the last. */
class Best {
  constructor(k) {
    this.scores = new Float32Array(k).fill(-Infinity);
    this.indices = new Int32Array(k);
    this.least = -Infinity;
  }

  insert(score, index) {
    const { scores, indices } = this;
    let at = scores.length - 1;
    for (; at > 0 && scores[at - 1] < score; at--) {
      scores[at] = scores[at - 1];
      indices[at] = indices[at - 1];
    }
    scores[at] = score;
    indices[at] = index;
    this.least = scores[scores.length - 1];
  }
}

// Each dtype has a function of its own, so that the engine compiles it for one class of array.

export function searchFloats(query, vectors, k) {
  const best = new Best(k);
  for (let row = 0, at = 0; at < vectors.length; row++) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = 0; i < query.length; i += 4, at += 4) {
      a += query[i] * vectors[at];
      b += query[i + 1] * vectors[at + 1];
      c += query[i + 2] * vectors[at + 2];
      d += query[i + 3] * vectors[at + 3];
    }
    if (a + b + c + d > best.least) best.insert(a + b + c + d, row);
  }
  return best;
}

/** `values` has the number of each float16's bits. */
export function searchHalves(query, vectors, k, values) {
  const best = new Best(k);
  for (let row = 0, at = 0; at < vectors.length; row++) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = 0; i < query.length; i += 4, at += 4) {
      a += query[i] * values[vectors[at]];
      b += query[i + 1] * values[vectors[at + 1]];
      c += query[i + 2] * values[vectors[at + 2]];
      d += query[i + 3] * values[vectors[at + 3]];
    }
    if (a + b + c + d > best.least) best.insert(a + b + c + d, row);
  }
  return best;
}

export function searchBytes(query, vectors, k) {
  const best = new Best(k);
  for (let row = 0, at = 0; at < vectors.length; row++) {
    let sum = 0;
    for (let i = 0; i < query.length; i += 4, at += 4) {
      const low = Math.imul(query[i], vectors[at]) + Math.imul(query[i + 1], vectors[at + 1]);
      const high =
        Math.imul(query[i + 2], vectors[at + 2]) + Math.imul(query[i + 3], vectors[at + 3]);
      sum = (sum + low + high) | 0;
    }
    if (sum > best.least) best.insert(sum, row);
  }
  return best;
}

/** Of 32-bit words. */
export function searchBits(query, vectors, k) {
  const best = new Best(k);
  for (let row = 0, at = 0; at < vectors.length; row++) {
    let sum = 0;
    for (let i = 0; i < query.length; i++, at++) {
      let bits = query[i] ^ vectors[at];
      bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
      bits = ((bits & 0x33333333) + ((bits >>> 2) & 0x33333333)) | 0;
      sum += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    if (-sum > best.least) best.insert(-sum, row);
  }
  return { scores: best.scores.map(Math.abs), indices: best.indices };
}
