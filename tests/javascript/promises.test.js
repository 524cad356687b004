// The generator's promises, and the calls that uuid does not have.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { describe, test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { isAscending } from './support.js';

const require = createRequire(import.meta.url);
const NOW = Date.UTC(2024, 4, 31, 12, 34, 56, 789);
const many = (count, make) => Array.from({ length: count }, () => make());
const hex = (bytes) => Buffer.from(bytes).toString('hex');
const v7Time = (id) => parseInt(id.slice(0, 13).replace('-', ''), 16);

/** Sets Date.now for the rest of a test. The result moves it. */
function setClock(t, now) {
  const clock = { now };
  const real = Date.now;
  Date.now = () => clock.now;
  t.after(() => (Date.now = real));
  return clock;
}

for (const entry of ['uuidkit', 'uuidkit/no-wasm']) {
  /** A copy of the package that has made no id. */
  const fresh = () => {
    delete require.cache[require.resolve(entry)];
    return require(entry);
  };

  describe(entry, () => {
    test('throws without secure randomness, and recovers', (t) => {
      const { batch, seq, v1, v4, v5, v6, v7, validate } = fresh();
      const cause = new Error('none');
      const mock = t.mock.method(crypto, 'getRandomValues', () => {
        throw cause;
      });
      // Often enough to use up the C stack, if a failure leaked any.
      for (let i = 0; i < 300; i++) {
        for (const make of [
          v1,
          v4,
          v6,
          v7,
          seq,
          () => v7({ msecs: 5 }),
          () => v1({ msecs: 5 }),
          () => batch('v4', 9),
        ]) {
          assert.throws(make, { message: /^No secure randomness/, cause });
        }
      }
      assert.ok(validate(v5('a', v5.DNS)));
      mock.mock.restore();
      assert.ok(validate(v4()));
    });

    test('each byte of the key matters, and nothing else is random', (t) => {
      setClock(t, NOW);
      let key = new Uint8Array(32);
      t.mock.method(crypto, 'getRandomValues', (bytes) => {
        if (bytes.length >= 32) bytes.set(key, bytes.length - 32);
        return bytes;
      });
      const first = fresh().v4();
      assert.equal(fresh().v4(), first);
      const others = many(32, () => 0).map((_, i) => {
        key = new Uint8Array(32).fill(1, i, i + 1);
        return fresh().v4();
      });
      assert.equal(new Set([first, ...others]).size, 33);
    });

    test('the free bits of a v4 are fair', () => {
      const bytes = fresh().fill('v4', new Uint8Array(16 * 10_000));
      const ones = many(128, () => 0);
      bytes.forEach((byte, at) => {
        for (let bit = 0; bit < 8; bit++) ones[(at % 16) * 8 + bit] += (byte >> (7 - bit)) & 1;
      });
      assert.deepEqual(
        [...ones.splice(64, 2), ...ones.splice(48, 4)],
        [10_000, 0, 0, 10_000, 0, 0],
      );
      assert.ok(ones.every((count) => Math.abs(count - 5000) < 350)); // seven deviations
    });

    test('a key expires within 20 ms, even after a tight loop of v4', async (t) => {
      const { v4, v7 } = fresh();
      const clock = setClock(t, NOW);
      const { mock } = t.mock.method(crypto, 'getRandomValues');
      for (const make of [v4, v7]) {
        many(50, make);
        const draws = mock.callCount();
        many(50, make);
        assert.equal(mock.callCount(), draws);
        await Promise.resolve();
        clock.now += 20;
        make();
        assert.equal(mock.callCount(), draws + 1);
      }
    });

    test('reseed takes effect at once, and its bytes part clones whose entropy repeats', (t) => {
      setClock(t, NOW);
      const { mock } = t.mock.method(crypto, 'getRandomValues', (bytes) => bytes.fill(7));
      const after = (extra) => {
        const { reseed, v4 } = fresh();
        many(50, v4);
        const draws = mock.callCount();
        reseed(extra);
        const id = v4();
        assert.equal(mock.callCount(), draws + 1);
        return id;
      };
      assert.equal(after('a'), after(Uint8Array.of(97)));
      assert.equal(
        new Set([undefined, 'a', 'b', `${'x'.repeat(999)}a`, `${'x'.repeat(999)}b`].map(after))
          .size,
        5,
      );
    });

    test('ids are in order through every kind of call, on a running and a frozen clock', (t) => {
      const all = fresh();
      for (const frozen of [false, true]) {
        if (frozen) setClock(t, NOW);
        for (const kind of ['v6', 'v7', 'seq']) {
          const ids = many(200, () => [
            all[kind](),
            hex(all[kind](null, new Uint8Array(16))),
            ...all.batch(kind, 300),
            ...(hex(all.fill(kind, new Uint8Array(48))).match(/.{32}/g) ?? []),
          ]).flat();
          assert.equal(ids.length, 200 * 305);
          assert.ok(isAscending(ids.map((id) => id.replaceAll('-', ''))), kind);
        }
      }
    });

    test('ids with a node of your own are in order, and so do not repeat', (t) => {
      const { timeOf, v1, v6 } = fresh();
      setClock(t, NOW);
      const node = Uint8Array.of(2, 4, 6, 8, 10, 12);
      assert.ok(isAscending(many(20_000, () => v6({ node }))));
      assert.equal(new Set(many(20_000, () => v1({ node }))).size, 20_000);
      assert.match(hex(v6({ node }, new Uint8Array(16))), /^.{12}6.{7}020406080a0c$/);
      assert.equal(+timeOf(v1({ node })), NOW);
    });

    test("a time's own code may make ids", () => {
      const { seq, v6 } = fresh();
      assert.match(seq({ time: { getTime: () => v6() && NOW } }), /^20240531123456/);
    });

    test('ids show the clock, hold through a small step back, and follow a large one', (t) => {
      const { seq, timeOf, v1, v6, v7 } = fresh();
      const clock = setClock(t, NOW);
      for (let i = 0; i < 3000; i++, clock.now += 1) {
        assert.deepEqual(
          [v7Time(v7()), +timeOf(v1()), +timeOf(v6())],
          many(3, () => clock.now),
        );
        assert.equal(
          seq({ precision: 'millisecond' }).slice(0, 17),
          new Date(clock.now).toISOString().replace(/\D/g, ''),
        );
      }
      const last = v7();
      clock.now -= 9000;
      assert.ok(v7() > last);
      clock.now = Date.UTC(2012, 0, 1);
      assert.equal(v7Time(v7()), clock.now);
      for (clock.now of [-1, NaN, 1e30]) assert.throws(v7, RangeError);
    });

    test('processes spread over the ticks of a millisecond', (t) => {
      setClock(t, NOW);
      assert.ok(new Set(many(20, () => fresh().v7().slice(15, 18))).size > 15);
    });

    test('a given time neither follows nor moves the order', (t) => {
      const { batch, seq, v7 } = fresh();
      setClock(t, NOW);
      const first = v7();
      for (const time of [NOW + 5000, NOW - 5000]) {
        assert.deepEqual([v7({ msecs: time }), ...batch('v7', 2, { time })].map(v7Time), [
          time,
          time,
          time,
        ]);
      }
      assert.equal(v7().slice(0, 18), first.slice(0, 18));
      for (const time of [NOW, new Date(NOW), BigInt(NOW) * 1_000_000n + 999_999n]) {
        assert.match(
          seq({ time, precision: 'millisecond', utcOffset: -210 }),
          /^20240531090456789[\da-f]{15}$/,
        );
      }
      assert.match(seq({ time: -1n }), /^19691231235959/);
    });

    test("joining a shared order keeps this thread's own, in either direction", (t) => {
      const clock = setClock(t, NOW);
      const [ahead, behind] = [fresh(), fresh()];
      const first = ahead.v7();
      clock.now -= 5;
      behind.v7();
      ahead.shareOrder(behind.shareOrder());
      assert.ok(isAscending([first, ahead.v7(), behind.v7(), ahead.v7()]));
      assert.equal(ahead.shareOrder(), behind.shareOrder());
      ahead.v5('x'.repeat(3e5), ahead.v5.DNS); // grows the memory
      assert.ok(isAscending([behind.v7(), ahead.v7(), behind.v7()]));
      for (const bad of [new ArrayBuffer(48), new SharedArrayBuffer(8), 'text'])
        assert.throws(() => ahead.shareOrder(bad), TypeError);
    });

    test('bad arguments are refused by name', () => {
      const { batch, fill, seq, seqTimeOf, timeOf, v4 } = fresh();
      assert.throws(
        () => seq({ precision: 'hour' }),
        /precision must be one of minute, second, millisecond/,
      );
      assert.throws(() => seq({ utcOffset: 1440 }), /utcOffset/);
      assert.throws(() => seq({ time: '2020' }), /time must be/);
      assert.throws(() => seq({ time: new Date(NaN) }), /time is not/);
      assert.throws(() => seq({ time: 3e14 }), /years 0000 to 9999/);
      assert.throws(() => batch('constructor', 1), /kind must be/);
      assert.throws(() => batch('v4', 1, { time: 5 }), TypeError);
      for (const count of [-1, 1.5, '3', 2 ** 30]) assert.throws(() => batch('v4', count), /count/);
      assert.deepEqual(batch('v4', 0), []);
      assert.throws(() => fill('v4', new Uint8Array(17)), /multiple of 16/);
      assert.throws(() => fill('v4', new Uint32Array(16)), /Uint8Array/);
      assert.throws(() => timeOf(v4()), /not a v1, v6 or v7/);
      assert.throws(() => seqTimeOf('f'.repeat(32)), /date and time/);
      for (const bad of [undefined, 5, 'x'.repeat(1e6), new Uint8Array(17)])
        assert.throws(() => timeOf(bad), /Invalid UUID/);
    });
  });
}

test('a kept id holds under 100 bytes', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => {
    collect();
    return process.memoryUsage().heapUsed;
  };
  const { batch, v4 } = require('uuidkit');
  for (const make of [v4, () => batch('v7', 20)[0]]) {
    const before = used();
    const kept = many(50_000, make);
    assert.ok((used() - before) / kept.length < 100);
  }
});
