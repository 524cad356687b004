// What is shipped, and how it is installed.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { PROJECT, ROOT, run } from './support.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const node = (code, options = {}) =>
  run(process.execPath, ['--input-type=module', '-e', code], options).trim();

test("the version is the library's, and there is no dependency or install script", () => {
  const manifest = JSON.parse(read(PROJECT, 'node_modules/uuidkit/package.json'));
  assert.equal(
    manifest.version,
    read(ROOT, 'include/uuidkit.h').match(/UUIDKIT_RELEASE "(.*)"/)?.[1],
  );
  assert.deepEqual([manifest.dependencies, manifest.scripts], [undefined, undefined]);
});

test('the main entry is at most 20 KB, bundled and gzipped', (t) => {
  const stdin = { contents: "export * from 'uuidkit'", resolveDir: PROJECT };
  const [bundle] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const size = gzipSync(bundle.contents, { level: 9 }).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size > 5000 && size <= 20 * 1024, `${size} bytes`);
});

test('importing touches no WebAssembly, randomness or clock', () => {
  const code = `const trap = () => { throw new Error('touched'); };
    Date.now = crypto.getRandomValues = Math.random = WebAssembly.Memory = trap;
    const { Module } = WebAssembly;
    let compiled = 0;
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => {
      compiled += Buffer.from(bytes).includes('status_message');
      return new Module(bytes);
    } });
    const [{ validate }] = await Promise.all(['', '/tools', '/no-wasm'].map((entry) => import('uuidkit' + entry)));
    const atImport = compiled;
    validate('');
    console.log(atImport, compiled);`;
  assert.equal(node(code), '0 1');
});

test('without WebAssembly, the error names the entry that works', () => {
  const jitless = (entry) =>
    run(process.execPath, ['--jitless', '-p', `require('${entry}').v4().length`]).trim();
  assert.throws(() => jitless('uuidkit'), /import 'uuidkit\/no-wasm'/);
  assert.equal(jitless('uuidkit/no-wasm'), '36');
});

function installIn(name, spec) {
  const cwd = join(PROJECT, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  run('npm', ['install', '--prefer-offline', spec], { cwd });
  return { cwd };
}

test('it installs under the name uuid', () => {
  const { version } = JSON.parse(read(ROOT, 'package.json'));
  const place = installIn('alias', `uuid@file:../uuidkit-${version}.tgz`);
  assert.equal(node("import { seq } from 'uuid'; console.log(seq().length)", place), '32');
});

test('it installs and builds from a git URL', () => {
  // A repository of the files as they are now, which need not be committed, or be in git at all.
  const cwd = join(PROJECT, 'repository');
  for (const name of [
    '.gitignore',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'include',
    'src',
    'bindings/javascript',
  ]) {
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  }
  run('git', ['init'], { cwd });
  run('git', ['add', '.'], { cwd });
  run(
    'git',
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'test'],
    { cwd },
  );
  assert.doesNotMatch(run('git', ['ls-files'], { cwd }), /dist|\.wasm$/m);

  const place = installIn('from-git', `git+file://${cwd}`);
  assert.ok(existsSync(join(place.cwd, 'node_modules/uuidkit/package.json')));
  const code = `import { v5 } from 'uuidkit'; import { format } from 'uuidkit/tools';
    console.log(format(v5('é', v5.DNS), { form: 'hex' }))`;
  assert.equal(node(code, place), 'ebfe0af839975adeb634ba92cf69f557');
});

test('the examples in the manual run, and give what they say', () => {
  const blocks = [...read(ROOT, 'docs/javascript.md').matchAll(/```js\n(.*?)```/gs)];
  let claims = 0;
  for (const [, block] of blocks) {
    const checked = block.replace(/^(.*); +\/\/ ('.*'|\d+)$/gm, (_, code, value) => {
      claims++;
      return `assert.equal(${code}, ${value});`;
    });
    writeFileSync(
      join(PROJECT, 'example.js'),
      `import assert from 'node:assert/strict';\n${checked}`,
    );
    run(process.execPath, ['example.js']);
  }
  assert.ok(claims >= 10);
});
