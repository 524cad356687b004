// Usage: threads.js workers|shared|cluster
// Prints the ids that each of four threads or processes made, in the order of their making.
import cluster from 'node:cluster';
import { once } from 'node:events';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
import { batch, seq, shareOrder, v4, v6, v7 } from 'uuidkit';

const COUNT = 3000;
const mode = workerData?.mode ?? process.argv[2];

/** A counter that all threads share, read before and after a call, tells which calls did not overlap. */
function work(counter) {
  // On one frozen clock, only order and randomness keep ids apart.
  Date.now = () => 1_700_000_000_000;
  return Array.from({ length: COUNT }, (_, i) => {
    const start = Atomics.add(counter, 0, 1);
    const ids = { v4: v4(), v6: v6(), v7: i % 2 ? v7() : batch('v7', 3)[2], seq: seq() };
    return { start, end: Atomics.add(counter, 0, 1), ...ids };
  });
}

if (!isMainThread) {
  if (workerData.order) shareOrder(workerData.order);
  // All start together.
  Atomics.add(workerData.counter, 1, 1);
  while (Atomics.load(workerData.counter, 1) < 4) Atomics.wait(workerData.counter, 2, 0, 1);
  parentPort?.postMessage(work(workerData.counter));
} else if (mode === 'cluster' && cluster.isWorker) {
  process.send?.(work(new Int32Array(1)), () => process.disconnect());
} else {
  v4();
  const counter = new Int32Array(new SharedArrayBuffer(12));
  const order = mode === 'shared' ? shareOrder() : undefined;
  const start = () =>
    mode === 'cluster'
      ? cluster.fork()
      : new Worker(new URL(import.meta.url), { workerData: { mode, counter, order } });
  const messages = await Promise.all(Array.from({ length: 4 }, () => once(start(), 'message')));
  console.log(JSON.stringify(messages.map(([calls]) => calls)));
}
