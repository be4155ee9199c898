// The package as a new user gets it: installed outside the checkout, with no compiler on the PATH.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { BUNDLES, bundleSize, LISTED_BUNDLES } from '../support/bundles.js';
import { fixture, needs, ROOT, run } from '../support/common.js';
import { findProgram } from '../support/programs.js';
import { listen } from '../support/server.js';

const OUTPUT = 'true [1,1,1,2] 46,27 0 [1,3,2,2] 46,28 73 [3]';
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'dlw-package-')));
const app = join(folder, 'app');
const env = { HOME: process.env.HOME, PATH: join(folder, 'bin') };

function install(cwd, source) {
  cpSync(join(ROOT, 'tests/package/app'), cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  run('npm', ['install', '--offline', '--no-audit', source], { cwd, env });
  assert.equal(run('node', ['main.js'], { cwd, env }).trim(), OUTPUT);
  const command = (...args) => run(join(cwd, 'node_modules/.bin/dlpack-wasm'), args, { cwd, env });
  command('convert', fixture('files/fortran.npy'), 'out.safetensors', '--dtype', 'bf16');
  assert.match(command('inspect', 'out.safetensors'), /bfloat16 +\[2, 3, 4\] +48 B/);
}

before(() => {
  mkdirSync(env.PATH);
  for (const name of ['node', 'npm', 'sh', 'git', 'basename', 'sed', 'uname'].filter((item) =>
    findProgram(item),
  )) {
    symlinkSync(findProgram(name), join(env.PATH, name));
  }
  install(app, join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder]).trim()));
});
after(() => rmSync(folder, { recursive: true, force: true }));

test('the packed package brings no other package', () => {
  assert.equal(
    run('npm', ['ls', '--all', '--parseable'], { cwd: app }).trim().split('\n').length,
    2,
  );
});

test(
  'it installs from a git URL',
  needs(findProgram('git') && existsSync(join(ROOT, '.git')), 'needs git, and a clone'),
  () => {
    const cwd = join(folder, 'repository');
    const files = run('git', ['ls-files', '--cached', '--others', '--exclude-standard'])
      .trim()
      .split('\n');
    for (const file of files.filter((name) => existsSync(join(ROOT, name)))) {
      cpSync(join(ROOT, file), join(cwd, file));
    }
    for (const args of [
      'init -q',
      'add -A',
      '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test',
    ]) {
      run('git', args.split(' '), { cwd });
    }
    install(join(folder, 'from-git'), `git+${pathToFileURL(cwd)}`);
  },
);

test('strict TypeScript programs compile against it, also one for the first release', () => {
  for (const module of ['nodenext', 'preserve']) {
    assert.equal(
      run(
        join(ROOT, 'tests/node_modules/.bin/tsc'),
        [
          '--strict',
          '--noEmit',
          '--target',
          'es2022',
          '--module',
          module,
          'first-release.ts',
          'typed.ts',
        ],
        { cwd: app },
      ),
      '',
    );
  }
});

for (const { name, code, budget } of BUNDLES.filter((bundle) => bundle.budget)) {
  test(`a browser bundle of ${name} is at most ${budget} bytes, minified and gzipped`, async (t) => {
    const size = await bundleSize(code, app);
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= budget, `${size} bytes`);
  });
}

test("the README's sizes are within a kilobyte of the bundles'", async () => {
  const rows = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/^\| \[`dlpack-wasm.*/gm);
  const stated = rows.join().match(/\d+(?= kB)/g);
  for (const [i, { name, code }] of LISTED_BUNDLES.entries()) {
    const size = await bundleSize(code, app);
    assert.ok(
      Math.abs(size / 1000 - stated[i]) < 1,
      `${name} takes ${size} bytes, not ${stated[i]} kB`,
    );
  }
});

async function assertPageWorks(t, url) {
  assert.equal(await (await openPage(t, url)).textContent('output'), OUTPUT);
}

const serve = (t, name) => listen(t, staticFiles([''], pathToFileURL(join(app, name, '/'))));

test('an esbuild bundle works with no setting', NEEDS_CHROMIUM, async (t) => {
  const { warnings } = await esbuild.build({
    entryPoints: [join(app, 'main.js')],
    bundle: true,
    outdir: join(app, 'bundled'),
  });
  assert.deepEqual(warnings, []);
  cpSync(join(app, 'index.html'), join(app, 'bundled/index.html'));
  await assertPageWorks(t, await serve(t, 'bundled'));
});

test('a Vite app works with no setting, in development and built', NEEDS_CHROMIUM, async (t) => {
  const customLogger = { ...vite.createLogger('silent'), warn: assert.fail, warnOnce: assert.fail };
  const server = await vite.createServer({
    root: app,
    customLogger,
    server: { host: '127.0.0.1', port: 0 },
  });
  t.after(() => server.close());
  await assertPageWorks(t, (await server.listen()).resolvedUrls.local[0]);
  await vite.build({ root: app, customLogger, logLevel: 'warn' });
  await assertPageWorks(t, await serve(t, 'dist'));
});
