import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TOOLS = join(ROOT, 'tests/javascript/tools/node_modules');

/** A folder outside the checkout, with the installed tarball and a copy of programs/. */
export const PROJECT = process.env.PROJECT ?? '';

/** Each Node to test, and why it is skipped if it is. */
export const NODES = [
  { name: `Node ${process.versions.node}`, path: process.execPath, skip: false },
  {
    name: 'the newest Node',
    path: process.env.NEWEST_NODE ?? '',
    skip: !process.env.NEWEST_NODE && 'skipped: installing it takes micromamba',
  },
];

/** Runs a program in the project, and returns its output. */
export function run(program, args, options = {}) {
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  return execFileSync(program, args, {
    cwd: PROJECT,
    env,
    stdio: 'pipe',
    maxBuffer: 1 << 28,
    ...options,
  }).toString();
}

/** The rows of each file in tests/vectors, with undefined for no value. */
export function readVectors() {
  const folder = join(ROOT, 'tests/vectors');
  const files = readdirSync(folder).filter((file) => file.endsWith('.tsv'));
  return Object.fromEntries(
    files.map((file) => {
      const lines = readFileSync(join(folder, file), 'ascii').trimEnd().split('\n');
      const [header, ...rows] = lines.map((line) => line.split('\t'));
      const record = (row) =>
        Object.fromEntries(header.map((name, i) => [name, row[i] === '-' ? undefined : row[i]]));
      return [file.slice(0, -4), rows.map(record)];
    }),
  );
}

/** Seeded random choices, by xorshift. */
export function chooser(seed) {
  const next = () => {
    seed ^= seed << 13;
    seed ^= seed >>> 17;
    seed ^= seed << 5;
    return (seed >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor((next() + next() / 2 ** 32) * limit);
  return {
    below,
    pick: (...choices) => choices[below(choices.length)],
    bytes: (length) => Uint8Array.from({ length }, () => below(256)),
  };
}

export function isAscending(ids) {
  return ids.length > 1 && ids.every((id, i) => i === 0 || ids[i - 1] < id);
}
