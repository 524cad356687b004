// Usage: node web/build.js FILE. Writes the page as one file.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} path */
function bundle(path) {
  const options = { bundle: true, minify: true, target: 'es2022' };
  return buildSync({ ...options, entryPoints: [beside(path)], write: false }).outputFiles[0].text;
}

/** @param {string} text */
const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const [script, style] = [bundle('src/main.ts'), bundle('style.css')];
// Only this script and this style may run. The image is the empty icon, which spares a request.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');
const { version } = JSON.parse(readFileSync(beside('../package.json'), 'utf8'));

/** @type {Record<string, string>} */
const parts = { script, style, policy, version };
const template = readFileSync(beside('index.html'), 'utf8');
writeFileSync(
  process.argv[2],
  template.replace(/{{(\w+)}}/g, (_, name) => parts[name]),
);
