import { join } from 'node:path';
import { test } from 'node:test';
import { MARKED_ROWS } from '../support/files.js';
import { assertSample, sampleModel, writeHugeModels } from '../support/huge-models.js';
import { NEEDS_NGINX, startNginx } from '../support/nginx.js';

const sample = (source) => sampleModel('../../js/files/index.js', source, MARKED_ROWS);

test('20 GB in each format opens by its metadata and reads right from a path', async (t) => {
  const { folder, names } = writeHugeModels(t);
  for (const name of names) assertSample(await sample(join(folder, name)), name);
});

test('and from nginx', NEEDS_NGINX, async (t) => {
  const { folder, names } = writeHugeModels(t);
  const origin = await startNginx(t, folder);
  for (const name of names) assertSample(await sample(`${origin}/${name}`), name);
});
