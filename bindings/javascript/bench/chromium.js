// Usage: node chromium.js FILTER
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { launchChromium } from '../../../tests/javascript/chromium.js';

const entryPoints = [fileURLToPath(new URL('calls.js', import.meta.url))];
const [script] = buildSync({
  entryPoints,
  bundle: true,
  globalName: 'calls',
  write: false,
}).outputFiles;
const browser = await launchChromium();
const page = await browser.newPage();
// Any file will do: crypto.randomUUID needs a secure context, and about:blank is none.
await page.goto(new URL('.', import.meta.url).href);
await page.addScriptTag({ content: script.text });
const rows = await page.evaluate(
  `calls.measure('chromium', ${JSON.stringify(process.argv[2] ?? '')})`,
);
for (const row of /** @type {string[]} */ (rows)) console.log(row);
await browser.close();
