import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, run } from '../support/common.js';

test('Jest with jsdom uses a Tensor with no shim', () => {
  const config = {
    rootDir: join(ROOT, 'tests/node/jest'),
    testEnvironment: 'jsdom',
    transform: {},
    moduleNameMapper: {
      '^dlpack-wasm$': join(ROOT, 'js/index.js'),
      '^dlpack-wasm/(.+)$': join(ROOT, 'js/$1/index.js'),
    },
  };
  const jest = join(ROOT, 'tests/node_modules/jest/bin/jest.js');
  const flags = ['--runInBand', '--no-cache', '--json', `--config=${JSON.stringify(config)}`];
  const report = run(process.execPath, ['--experimental-vm-modules', jest, ...flags]);
  assert.equal(JSON.parse(report).numPassedTests, 1);
});
