// Builds dist/, which is the package. npm runs this for a tarball and for a git URL.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';

process.chdir(dirname(fileURLToPath(import.meta.url)));
const ROOT = '../..';
const SCRATCH = join(ROOT, 'build-javascript');

/** @param {string} program @param {string[]} args */
async function run(program, ...args) {
  try {
    await promisify(execFile)(program, args);
  } catch (error) {
    const { message, stdout } = /** @type {Error & {stdout?: string}} */ (error);
    console.error(`${message}\n${stdout ?? ''}`);
    console.error(`The build takes these Debian packages, or their equivalents:`);
    console.error(readFileSync('packages-javascript.txt', 'utf8'));
    process.exit(1);
  }
}

/** @param {string} folder */
function sources(folder) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith('.c'));
  return names.toSorted().map((name) => join(ROOT, folder, name));
}

/** @param {string} name @param {string[]} inputs */
async function compile(name, inputs) {
  const output = join(SCRATCH, `${name}.wasm`);
  await run(
    'clang',
    ...readFileSync('wasm/compile_flags.txt', 'utf8')
      .trim()
      .split('\n')
      .map((flag) => flag.replace(/^-I/, '-Iwasm/')),
    '-Os',
    '-flto',
    '-fvisibility=hidden',
    '-mexec-model=reactor',
    '-o',
    output,
    '-Wl,--strip-debug,--stack-first,-z,stack-size=65536',
    'wasm/common.c',
    'wasm/kernel.c',
    ...sources('src/core'),
    ...inputs,
  );
  await run(
    'wasm-opt',
    '-Oz',

    '--strip-debug',
    '--strip-target-features',
    '--strip-producers',
    output,
    '-o',
    output,
  );
}

async function compileAll() {
  const main = [
    '-Dalways_inline=',
    'wasm/main.c',
    'wasm/system.c',
    'wasm/small_hashes.c',
    ...sources('src/generator'),
  ];
  const features = ['-msimd128', '-mbulk-memory', '-mnontrapping-fptoint', '-msign-ext'];
  const exported = readFileSync('wasm/tools.exports', 'utf8').trim().split('\n');
  const plain = join(SCRATCH, 'plain');
  await Promise.all([
    compile('main', [...main, ...features]),
    compile('tools', [
      'wasm/tools.c',
      '-DTOOLS',
      ...features,
      ...exported.map((name) => `-Wl,--export=${name}`),
      '-lc-printscan-no-floating-point',
    ]),
    compile('plain', main).then(() => run('wasm2js', '-O2', `${plain}.wasm`, '-o', `${plain}.js`)),
  ]);
}

/** How each flavour of the package gets a module: see Program in src/instance.ts. */
const LOADERS = {
  /** @param {string} file @returns {esbuild.OnLoadResult} */
  // Hex, because it compresses a quarter smaller than base 64.
  embedded: (file) => ({ contents: readFileSync(join(SCRATCH, file), 'hex'), loader: 'text' }),

  /** wasm2js writes a module that starts when it is imported, so only its function is taken. */
  translated() {
    const code = readFileSync(join(SCRATCH, 'plain.js'), 'utf8');
    const body = code.slice(0, code.indexOf('var retasmFunc')).replace(/^import .*/gm, '');
    return { contents: `export default (env) => {${body}; return asmFunc(env)}` };
  },
};

/**
 * @param {string} entry @param {string} outfile @param {esbuild.Format} format
 * @param {((file: string) => esbuild.OnLoadResult) | 'imported'} loader
 */
function bundle(entry, outfile, format, loader) {
  /** @param {esbuild.PluginBuild} build */
  function setup(build) {
    // The tools make live ids through the main entry, so that there is one order.
    build.onResolve({ filter: /^\.\.\/index\.js$/ }, () => ({
      path: './index.js',
      external: true,
    }));
    build.onResolve({ filter: /\.wasm$/ }, ({ path }) =>
      loader === 'imported'
        ? { path: `./${basename(path)}`, external: true }
        : { path: basename(path), namespace: 'wasm' },
    );
    if (loader !== 'imported')
      build.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => loader(path));
  }
  return esbuild.build({
    absWorkingDir: process.cwd(),
    entryPoints: [`src/${entry}.ts`],
    outfile: join('dist', outfile),
    format,
    bundle: true,
    target: 'es2020',
    platform: 'neutral',
    minify: loader === LOADERS.translated,
    banner: format === 'cjs' ? { js: '"use strict";' } : {},
    plugins: [{ name: 'wasm', setup }],
    logLevel: 'error',
  });
}

/** Node imports the CommonJS build through this, so that `import` and `require` share one state. */
function writeWrapper(/** @type {string} */ name) {
  const names = Object.keys(createRequire(import.meta.url)(`./dist/cjs/${name}.js`));
  const text = `import all from '../cjs/${name}.js';\nexport const { ${names.join(', ')} } = all;\n`;
  writeFileSync(`dist/node/${name}.js`, text);
}

rmSync('dist', { recursive: true, force: true });
for (const folder of [SCRATCH, 'dist/cjs', 'dist/node']) mkdirSync(folder, { recursive: true });
const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
await Promise.all([compileAll(), run(process.execPath, tsc, '--project', '.')]);
cpSync('dist/esm', 'dist/cjs', { recursive: true });
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');

await Promise.all([
  ...['index', 'tools'].flatMap((entry) => [
    bundle(entry, `esm/${entry}.js`, 'esm', LOADERS.embedded),
    bundle(entry, `cjs/${entry}.js`, 'cjs', LOADERS.embedded),
    bundle(entry, `workerd/${entry}.js`, 'esm', 'imported'),
  ]),
  bundle('index', 'esm/no-wasm.js', 'esm', LOADERS.translated),
  bundle('index', 'cjs/no-wasm.js', 'cjs', LOADERS.translated),
]);
for (const name of ['index', 'tools', 'no-wasm']) writeWrapper(name);
for (const file of ['main.wasm', 'tools.wasm']) cpSync(join(SCRATCH, file), `dist/workerd/${file}`);
