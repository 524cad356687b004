// Ids from several threads, processes and restores of one snapshot.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { NODES, PROJECT, run } from './support.js';

const ORDERED = ['v6', 'v7', 'seq'];

function assertNoRepeat(ids, count) {
  assert.equal(ids.length, count);
  assert.equal(new Set(ids).size, count);
}

/** Counts the calls whose id is below that of a call that had ended before they began. */
function countDisorder(calls, kind) {
  let latestStart = -1;
  let count = 0;
  for (const call of calls.toSorted((a, b) => (a[kind] < b[kind] ? -1 : 1))) {
    count += Number(call.end < latestStart);
    latestStart = Math.max(latestStart, call.start);
  }
  return count;
}

for (const { name, path, skip } of NODES) {
  const callsOf = (mode) => JSON.parse(run(path, ['threads.js', mode])).flat();

  for (const mode of ['workers', 'cluster']) {
    test(`no id repeats across ${mode} in ${name}`, { skip }, () => {
      const calls = callsOf(mode);
      for (const kind of ['v4', ...ORDERED])
        assertNoRepeat(
          calls.map((call) => call[kind]),
          12_000,
        );
      // Two copies of one random state would share these, even if their times differed.
      assertNoRepeat(
        calls.map((call) => call.v7.slice(-12) + call.v6.slice(-12)),
        12_000,
      );
      // This shows that the next test's measure can see disorder.
      if (mode === 'workers') assert.ok(ORDERED.some((kind) => countDisorder(calls, kind) > 0));
    });
  }

  test(`workers that share the order are in order in ${name}`, { skip }, () => {
    const calls = callsOf('shared');
    for (const kind of ORDERED) assert.equal(countDisorder(calls, kind), 0, kind);
    assertNoRepeat(
      calls.map((call) => call.v7.slice(0, 23)),
      12_000,
    );
  });

  test(`no id repeats across two restores of a startup snapshot in ${name}`, { skip }, () => {
    const outfile = join(PROJECT, 'snapshot.cjs');
    buildSync({
      entryPoints: [join(PROJECT, 'snapshot.js')],
      bundle: true,
      platform: 'node',
      outfile,
    });
    run(path, ['--snapshot-blob', 'snapshot.blob', '--build-snapshot', outfile]);
    const restore = () => JSON.parse(run(path, ['--snapshot-blob', 'snapshot.blob']));
    assertNoRepeat([...restore(), ...restore()], 800);
  });
}
