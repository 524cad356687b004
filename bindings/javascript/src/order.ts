// Live ids, in this thread's order or in one that workers share.
import { check, ids, wasm } from './core.js';
import { Status } from './instance.js';

/** A word for each order, once `shareOrder` has been called. */
export let shared: BigUint64Array | undefined;
let word: BigUint64Array | undefined;

/** Runs `step` on a shared word until no other worker has changed that meanwhile. */
function update(words: BigUint64Array, order: number, step: () => void): void {
  // The memory is another buffer once it has grown.
  if (word?.buffer !== ids.buffer)
    word = new BigUint64Array(ids.buffer, wasm().shared_word_address(), 1);
  let seen;
  do {
    word[0] = seen = Atomics.load(words, order);
    step();
  } while (Atomics.compareExchange(words, order, seen, word[0]) !== seen);
}

/** Stores `count` new ids of the layout that has been set. */
export function makeLive(kind: number, count: number): void {
  const core = wasm();
  const order = shared ? core.order_index() : -1;
  if (!shared || order < 0) return check(core.make(count, Date.now()), kind);
  let status = Status.Ok;
  // The clock is read after the word, so that a worker that was paused is not taken for a rollback.
  update(shared, order, () => (status = core.make_shared(order, count, Date.now())));
  check(status, kind);
}

/**
 * Keeps this thread's v1, v6, v7 and SeqUUID ids in one order with those of other workers. Call it
 * with no argument in one thread, and with the buffer that it returns in each of the others.
 */
export function shareOrder(buffer?: SharedArrayBuffer): SharedArrayBuffer {
  const core = wasm();
  const size = core.order_count() * 8;
  buffer ??= (shared?.buffer as SharedArrayBuffer | undefined) ?? new SharedArrayBuffer(size);
  if (buffer[Symbol.toStringTag] !== 'SharedArrayBuffer' || buffer.byteLength !== size) {
    throw new TypeError(
      'shareOrder takes the SharedArrayBuffer that it returned in another thread',
    );
  }
  const words = new BigUint64Array(buffer);
  words.forEach((_, order) => update(words, order, () => core.join_order(order)));
  shared = words;
  return buffer;
}
