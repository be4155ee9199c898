/** What a careful user would write in JS in place of `topk` and `nms`. */

/** Keeps the best so far in order, so that most values cost one comparison. */
export function topkLoop(data, k) {
  const values = new Float32Array(k).fill(-Infinity);
  const indices = new Int32Array(k);
  let bar = -Infinity;
  for (let i = 0; i < data.length; i++) {
    const value = data[i];
    if (value <= bar) continue;
    let at = k - 1;
    for (; at > 0 && values[at - 1] < value; at--) {
      values[at] = values[at - 1];
      indices[at] = indices[at - 1];
    }
    values[at] = value;
    indices[at] = i;
    bar = values[k - 1];
  }
  return { values, indices };
}

function overlap(a, b) {
  const width = Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(a[3], b[3]) - Math.max(a[1], b[1]);
  if (width <= 0 || height <= 0) return 0;
  const shared = width * height;
  return shared / ((a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared);
}

/** Reads a `[4 + classes, count]` output in the order of its memory. */
export function nmsLoop(data, count, { scoreThreshold, iouThreshold }) {
  const scores = new Float32Array(count).fill(scoreThreshold);
  const labels = new Int32Array(count).fill(-1);
  for (let label = 0, at = 4 * count; at < data.length; label++) {
    for (let i = 0; i < count; i++, at++) {
      if (data[at] > scores[i]) {
        scores[i] = data[at];
        labels[i] = label;
      }
    }
  }
  const candidates = [];
  for (let i = 0; i < count; i++) if (labels[i] >= 0) candidates.push(i);
  candidates.sort((a, b) => scores[b] - scores[a] || a - b);
  const kept = [];
  for (const index of candidates) {
    const x = data[index];
    const y = data[count + index];
    const dx = data[2 * count + index] / 2;
    const dy = data[3 * count + index] / 2;
    const box = [x - dx, y - dy, x + dx, y + dy];
    const label = labels[index];
    if (kept.some((other) => other.label === label && overlap(other.box, box) > iouThreshold)) {
      continue;
    }
    if (kept.push({ box, score: scores[index], label, index }) === 300) break;
  }
  return kept;
}
