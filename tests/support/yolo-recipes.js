/** What Ultralytics predicts with the stand-in models of docs/yolo.md. */
import { join } from 'node:path';
import { cases, ROOT } from './common.js';
import { assertNear } from './recipes.js';

export const predictionsOf = (task) =>
  cases('yolo_recipes')
    .filter((prediction) => prediction.task === task)
    .map((prediction) => ({
      ...prediction,
      path: join(ROOT, 'examples/photos', prediction.photo),
    }));

export function assertPredicted(objects, { fields }) {
  const columns = Object.keys(fields).map((key) => [key, objects.map((object) => object[key])]);
  const tolerances = { box: 0.01, score: 0.001, rotated: 0.01, keypoints: 0.01 };
  assertNear(Object.fromEntries(columns), fields, tolerances);
}
