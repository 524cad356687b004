// Usage: node start.js FILTER
// Times a fresh process's import and first id.
import { execFileSync } from 'node:child_process';

/** @param {string} name @param {string} call */
function milliseconds(name, call) {
  const code = `const start = performance.now(); (await import('${name}')).${call};
    const time = performance.now() - start; console.log(time);`;
  const options = { cwd: new URL('.', import.meta.url) };
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', code], options));
}

for (const kind of ['v4', 'v7']) {
  const name = `import and one ${kind}`;
  if (!new RegExp(process.argv[2] ?? '').test(`node: ${name}`)) continue;
  const rounds = Array.from({ length: 7 }, () =>
    ['uuidkit', 'uuid'].map((from) => milliseconds(from, `${kind}()`)),
  );
  const [ours, theirs] = [0, 1].map((i) => Math.min(...rounds.map((round) => round[i])).toFixed(1));
  console.log(['node', name, ours, 'ms', 'uuid', theirs, 1].join('\t'));
}
