// The installed tarball, in each runtime and through each bundler.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { launchChromium } from './chromium.js';
import { NODES, PROJECT, ROOT, TOOLS, isAscending, readVectors, run } from './support.js';

const { BUN = '', DENO = '', WORKERD = '' } = process.env;
const vectors = readVectors();
writeFileSync(join(PROJECT, 'vectors.js'), `export default ${JSON.stringify(vectors)};`);

function assertConforms(output) {
  const [all, plain] = JSON.parse(output);
  assert.deepEqual([...all.wrong, ...plain.wrong], []);
  assert.deepEqual(all.files, Object.keys(vectors).sort());
  assert.ok(all.compared > Object.values(vectors).flat().length);
  assert.ok(plain.compared > 100);
}

const RUNTIMES = [
  ...NODES.map((node) => ({ ...node, args: [] })),
  { name: 'Bun', path: BUN, skip: false, args: ['--no-install'] },
  {
    name: 'Deno',
    path: DENO,
    skip: false,
    args: ['run', '--no-lock', '--cached-only', '--allow-read'],
  },
];

for (const { name, path, skip, args } of RUNTIMES) {
  test(`the vectors pass in ${name}`, { skip }, () =>
    assertConforms(run(path, [...args, 'print.js'])),
  );

  test(`import and require share one order in ${name}`, { skip }, () => {
    assert.ok(isAscending(JSON.parse(run(path, [...args, 'mixed.js']))));
  });
}

function esbuild(entry, options = {}) {
  const settings = { absWorkingDir: PROJECT, entryPoints: [entry], bundle: true, ...options };
  return buildSync({ ...settings, write: false }).outputFiles[0].text;
}

test('the vectors pass in workerd, where a random id needs a request', () => {
  // As Wrangler bundles.
  const settings = {
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['*.wasm'],
  };
  cpSync(
    join(PROJECT, 'node_modules/uuidkit/bindings/javascript/dist/workerd'),
    join(PROJECT, 'workerd'),
    { recursive: true },
  );
  writeFileSync(join(PROJECT, 'workerd/worker.js'), esbuild('workerd.js', settings));
  const output = run('sh', ['-c', '"$0" test workerd.capnp 2>&1', WORKERD]);
  const { named, refusal, report } = JSON.parse(
    output.match(/RESULT (.*)/)?.[1] ?? assert.fail(output),
  );
  assert.equal(named, '2ed6657d-e927-568b-95e1-2665a8aea6a2');
  assert.match(refusal, /No secure randomness/);
  assertConforms(report);
});

const browser = await launchChromium();
after(() => browser.close());

/** Returns the first line that a script prints or throws in a blank page, which is no secure context. */
async function inChromium(script, policy = '') {
  const page = await browser.newPage();
  const printed = new Promise((resolve) => {
    page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
    page.on('pageerror', (error) => resolve(`threw ${error.message}`));
  });
  await page.setContent(`<meta http-equiv="Content-Security-Policy" content="${policy}">`);
  await page.addScriptTag({ content: script, type: 'module' });
  return printed;
}

const require = createRequire(join(TOOLS, 'any.js'));
const BUNDLERS = {
  esbuild: (entry) => esbuild(entry),

  async webpack(entry) {
    const stats = await promisify(require('webpack'))({
      context: PROJECT,
      entry: `./${entry}`,
      mode: 'production',
      output: { path: join(PROJECT, 'webpack') },
    });
    assert.deepEqual(stats.compilation.errors, []);
    return readFileSync(join(PROJECT, 'webpack/main.js'), 'utf8');
  },

  Vite(entry) {
    writeFileSync(join(PROJECT, 'index.html'), `<script type="module" src="${entry}"></script>`);
    run(join(TOOLS, '.bin/vite'), ['build']);
    const [, file] =
      readFileSync(join(PROJECT, 'dist/index.html'), 'utf8').match(/src="(.*?)"/) ?? [];
    return readFileSync(join(PROJECT, 'dist', file), 'utf8');
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`bundled by ${name}, the vectors pass in Chromium, and import and require share one order`, async () => {
    assertConforms(await inChromium(await bundle('print.js')));
    assert.ok(isAscending(JSON.parse(await inChromium(await bundle('mixed.js')))));
  });
}

test('under a strict content security policy, the error names the entry that works', async () => {
  const script = (entry) => {
    const stdin = {
      contents: `import { v5 } from '${entry}'; console.log(v5('é', v5.DNS))`,
      resolveDir: PROJECT,
    };
    return esbuild('', { entryPoints: [], stdin });
  };
  const policy = "script-src 'unsafe-inline'";
  assert.match(await inChromium(script('uuidkit'), policy), /^threw .*'uuidkit\/no-wasm'/);
  assert.equal(
    await inChromium(script('uuidkit/no-wasm'), policy),
    'ebfe0af8-3997-5ade-b634-ba92cf69f557',
  );
});

for (const environment of ['node', 'jsdom']) {
  test(`Jest loads it as CommonJS in its ${environment} environment`, () => {
    const config = {
      testMatch: ['**/jest.spec.cjs'],
      testEnvironment: require.resolve(`jest-environment-${environment}`),
      cacheDirectory: join(PROJECT, 'cache'),
    };
    const report = JSON.parse(
      run(join(TOOLS, '.bin/jest'), ['--json', '--config', JSON.stringify(config)]),
    );
    assert.equal(report.numPassedTests, 2);
  });
}

test('the types serve ES modules, CommonJS and bundlers, without those of Node or the DOM', () => {
  cpSync(join(PROJECT, 'typed.mts'), join(PROJECT, 'typed.cts'));
  const tsc = (...args) =>
    run(join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--noEmit', '--lib', 'es2022', ...args]);
  assert.equal(tsc('--module', 'node16', 'typed.mts', 'typed.cts'), '');
  assert.equal(tsc('--module', 'preserve', 'typed.mts'), '');
});
