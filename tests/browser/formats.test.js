import assert from 'node:assert/strict';
import { MARKED_ROWS, npy } from '../support/files.js';
import { testInEngines } from '../support/engines.js';
import { assertSample, sampleModel, writeHugeModels } from '../support/huge-models.js';
import { NEEDS_NGINX, startNginx } from '../support/nginx.js';
import { digest, noise } from '../support/random.js';
import { join, zip } from '../support/model-files.js';
import { savedBytes, savedCase } from '../support/saved.js';

/** The digest of each tensor, or the code of the first error. */
async function digestsOf(base64) {
  const { openTensors } = await import('/js/files/index.js');
  const digests = [];
  try {
    const file = await openTensors(
      new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt())]),
    );
    for (const name of file.tensors.keys()) {
      const hash = await crypto.subtle.digest('SHA-256', (await file.read(name)).toTypedArray());
      digests.push(new DataView(hash).getBigUint64(0).toString(16).padStart(16, '0'));
    }
    return digests;
  } catch (error) {
    return error.code;
  }
}

testInEngines('model files', {
  async 'files in Blobs read as in Python'(evaluate) {
    for (const [format, name] of [
      ['npz', 'deflated.npz'],
      ['torch', 'deflated.pt'],
      ['gguf', 'typed.gguf'],
    ]) {
      const expected = Object.values(savedCase(format, name).tensors).map((item) => item.digest);
      assert.deepEqual(await evaluate(digestsOf, savedBytes(name).toString('base64')), expected);
    }
  },

  async 'a long deflated array inflates whole, and a wrong checksum is noticed'(evaluate) {
    const values = noise(1, 500_000).map((byte, i) => (i < 250_000 ? byte : 0));
    const array = npy("{'descr': '|u1', 'fortran_order': False, 'shape': (500000,)}", values);
    const read = (overrides) => {
      const file = join(zip([['a.npy', array, overrides]], { isDeflated: true }));
      return evaluate(digestsOf, file.toString('base64'));
    };
    assert.deepEqual(await read({}), [digest(values)]);
    assert.equal(await read({ crc: 1 }), 'DLW_FORMAT');
  },

  async '20 GB in each format reads right from nginx at another origin'(evaluate, _, t) {
    if (NEEDS_NGINX.skip) return t.skip(NEEDS_NGINX.skip);
    const { folder, names } = writeHugeModels(t);
    // Engines other than Chromium ask before they send a Range to another origin.
    const preflight = `add_header Access-Control-Allow-Headers Range always;
      if ($request_method = OPTIONS) { return 204; }`;
    const origin = await startNginx(t, folder, preflight);
    for (const name of names) {
      const url = `${origin}/${name}`;
      assertSample(await evaluate(sampleModel, '/js/files/index.js', url, MARKED_ROWS), name);
    }
  },
});
