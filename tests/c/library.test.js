// The C library as `make install` leaves it, which `make test` does into build/tests/prefix.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, run, scratchFolder } from '../support/common.js';
import { buildAndRun, NEEDS_LIBRARY, pkgConfig, PREFIX } from '../support/native.js';

const HEADERS = readdirSync(join(ROOT, 'include/dlw'));
const includeOf = (header) => `#include <dlw/${header}>\n`;
const STRICT = ['-Wall', '-Wextra', '-Wpedantic', '-Werror'];
const LANGUAGES = [
  { name: 'C', compiler: 'cc', file: 'main.c', flags: ['-std=c11', ...STRICT] },
  { name: 'C++', compiler: 'c++', file: 'main.cpp', flags: ['-std=c++11', ...STRICT] },
];

/** The functions that the installed headers declare, as the preprocessor shows them. */
function declaredFunctions() {
  const text = run('cc', ['-E', '-P', ...pkgConfig('--cflags'), '-x', 'c', '-'], {
    input: HEADERS.map(includeOf).join(''),
  });
  const declarations = text.matchAll(/^(?!typedef|static)\w[\w *]*[ *](dlw_\w+)\(/gm);
  return Array.from(declarations, ([, name]) => name).sort();
}

function symbols(...args) {
  const lines = run('nm', ['--format=just-symbols', ...args]).split('\n');
  return lines.filter((line) => line !== '' && !line.endsWith(':')).sort();
}

/** It names every function, so that one with no definition or with C++ linkage fails the link. */
const program = () => `${HEADERS.map(includeOf).join('')}
#include <dlpack/dlpack.h>
#include <math.h>
#include <stdio.h>

typedef void (*function)(void);
function functions[] = {${declaredFunctions().map((name) => `(function)${name}`)}};

int main(void) {
  const int64_t shape[] = {2, 3};
  const DLDataType int4 = {kDLInt, 4, 1};
  dlw_tensor tensor;
  if (dlw_tensor_zeros(shape, 2, int4, &tensor, NULL) != DLW_OK) return 1;
  printf("%d bytes, version %d.%d.%d", (int)dlw_tensor_nbytes(&tensor), DLW_VERSION_MAJOR,
         DLW_VERSION_MINOR, DLW_VERSION_PATCH);
  dlw_tensor_release(&tensor);
  return isnan(NAN) ? 0 : 1;
}
`;

for (const { name, compiler, file, flags } of LANGUAGES) {
  for (const kind of ['static', 'shared']) {
    test(`a ${name} program builds with pkg-config and the ${kind} library`, NEEDS_LIBRARY, (t) => {
      const folder = scratchFolder(t);
      writeFileSync(join(folder, file), program());
      assert.equal(
        buildAndRun(folder, [...flags, file], { compiler, isStatic: kind === 'static' }),
        `3 bytes, version ${pkgConfig('--modversion')}`,
      );
      const needed = run('readelf', ['--dynamic', join(folder, 'program')]);
      assert.equal(/libdlw\.so\.\d+\.\d+/.test(needed), kind === 'shared');
    });
  }

  test(`each header compiles alone as ${name}`, NEEDS_LIBRARY, () => {
    const headers = HEADERS.map((header) => join(PREFIX, 'include/dlw', header));
    const language = ['-x', name.toLowerCase()];
    run(compiler, ['-fsyntax-only', ...flags, ...pkgConfig('--cflags'), ...language, ...headers]);
  });
}

test('the shared library exports what the headers declare, and no more', NEEDS_LIBRARY, () => {
  const exported = symbols('--dynamic', '--defined-only', join(PREFIX, 'lib/libdlw.so'));
  assert.ok(exported.includes('dlw_tensor_to'));
  assert.deepEqual(exported, declaredFunctions());
});

test("every name of the static library has the library's prefix", NEEDS_LIBRARY, () => {
  const names = symbols('--extern-only', '--defined-only', join(PREFIX, 'lib/libdlw.a'));
  assert.deepEqual(
    names.filter((name) => !/^dlw_/i.test(name)),
    [],
  );
});

test('a C test calls each public function', NEEDS_LIBRARY, () => {
  const objects = readdirSync(join(ROOT, 'tests/c'))
    .filter((name) => name.endsWith('.c'))
    .map((name) => join(ROOT, 'build/native-sanitized/tests/c', name.replace(/c$/, 'o')));
  const called = new Set(symbols('--undefined-only', ...objects));
  assert.deepEqual(
    declaredFunctions().filter((name) => !called.has(name)),
    [],
  );
});

test('DESTDIR stages an install whose dlw.pc names the real prefix', NEEDS_LIBRARY, (t) => {
  const stage = scratchFolder(t);
  // Other tests are using the built libraries, so make must take them as they are.
  const asTheyAre = ['a', 'so'].map((ending) => `--old-file=build/native/libdlw.${ending}`);
  run('make', [...asTheyAre, 'install', 'PREFIX=/opt/my tools', `DESTDIR=${stage}`]);
  const staged = (path) => join(stage, 'opt/my tools', path);
  for (const path of ['include/dlw/dlw.h', 'lib/libdlw.a', 'lib/libdlw.so']) {
    assert.ok(existsSync(staged(path)), path);
  }
  const description = readFileSync(staged('lib/pkgconfig/dlw.pc'), 'utf8');
  assert.match(description, /^libdir=\/opt\/my tools\/lib$/m);
  assert.ok(!description.includes(stage));
});
