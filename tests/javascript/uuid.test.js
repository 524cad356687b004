// Beside the real npm uuid, on seeded random arguments.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as uuid from 'uuid';
import * as main from 'uuidkit';
import * as plain from 'uuidkit/no-wasm';
import { chooser, isAscending } from './support.js';

const ROUNDS = 2500;
const GREGORIAN_START = Date.UTC(1582, 9, 15);
const GREGORIAN_END = Date.UTC(5236, 2, 30);

/** What a call returns or throws. Only a message that uuid wrote itself must be matched. */
function outcome(call, args) {
  try {
    const result = call(...args);
    return {
      result,
      type: result?.constructor,
      isArgument: typeof result === 'object' && args.includes(result),
    };
  } catch (error) {
    assert.ok(error instanceof Error);
    const message = error.message.replace('range null:', 'range 0:');
    return {
      error: error.name,
      message: /UUID|^Random bytes length|^Namespace/.test(message) && message,
    };
  }
}

/** For each function, a maker of its arguments, good and bad. */
function argumentMakers({ below, pick, bytes }) {
  const maybe = (value) => pick(value, value, undefined, null);
  const id = (version = 1 + below(8)) => {
    const made = bytes(16);
    made[6] = (made[6] & 15) | (version << 4);
    made[8] = (made[8] & 63) | 128;
    return made;
  };
  const text = (version) => uuid.stringify(id(version));
  const spoiled = () => {
    const good = text();
    const at = below(36);
    const code = good.charCodeAt(at);
    const other = String.fromCharCode(
      pick(below(128), below(128), code + 0x80, code + 0x100, code + 0xff00),
    );
    return pick(
      good.slice(0, at) + other + good.slice(at + 1),
      good.slice(0, at) + other + good.slice(at + 1),
      good.slice(0, at),
      good + other,
      `${good}\n`,
      ` ${good}`,
      `{${good}}`,
      `urn:uuid:${good}`,
      good.replaceAll('-', ''),
    );
  };
  const anyText = () =>
    pick(
      text(),
      text().toUpperCase(),
      spoiled(),
      spoiled(),
      spoiled(),
      pick(uuid.NIL, uuid.MAX, uuid.MAX.toUpperCase(), '', undefined, null, 7, {}, [text()], id()),
    );
  const output = () => {
    const length = pick(16, 16, 40, 15, 0);
    const buffer = pick(bytes(length), Buffer.from(bytes(length)), [...bytes(length)]);
    return pick(
      [],
      [],
      [buffer],
      [buffer, pick(0, below(30), -1, undefined, null)],
      [undefined, 3],
    );
  };
  const random = () => {
    const made = pick(bytes(16), bytes(16), bytes(16 + below(9)), [...bytes(16)], bytes(below(16)));
    return pick({ random: made }, { rng: () => made }, { random: made, rng: () => bytes(16) });
  };
  const gregorian = () => [
    {
      ...random(),
      msecs: pick(
        below(2e12),
        GREGORIAN_START + below(GREGORIAN_END - GREGORIAN_START),
        GREGORIAN_START,
        0,
        below(2e12) + 0.5,
      ),
      nsecs: maybe(pick(below(10_000), 9999, below(1e8))),
      clockseq: maybe(pick(below(0x4000), 0)),
      node: maybe(pick(bytes(6), [...bytes(6)], bytes(8), new Uint8Array(6))),
    },
    ...output(),
  ];
  const name = () => {
    const letter = () =>
      String.fromCodePoint(
        pick(
          below(128),
          below(128),
          below(0x800),
          0x10000 + below(0xfffff),
          0xe000 + below(0x2000),
        ),
      );
    const ascii = () => String.fromCharCode(...bytes(below(150)).map((byte) => byte & 127));
    return pick(
      ascii(),
      ascii(),
      Array.from({ length: below(40) }, letter).join(''),
      bytes(below(200)),
      [...bytes(below(9))],
      pick('', 'a\ud800', '\udc00b', 123, undefined, null, {}, true),
    );
  };
  const named = () => [
    name(),
    pick(
      uuid.v5.DNS,
      uuid.v5.DNS,
      uuid.v5.URL,
      text(),
      bytes(16),
      [...bytes(16)],
      anyText(),
      bytes(15),
    ),
    ...output(),
  ];
  return {
    v1: gregorian,
    v3: named,
    v4: () => [random(), ...output()],
    v5: named,
    v6: gregorian,
    v7: () => [
      {
        ...random(),
        msecs: pick(
          below(2e12),
          below(2 ** 48),
          0,
          2 ** 48 - 1,
          below(2e12) + 0.5,
          new Date(below(2e12)),
        ),
        seq: maybe(pick(below(2 ** 32), -below(2 ** 31) - 1, 0)),
      },
      ...output(),
    ],
    v1ToV6: () => [pick(text(1), text(1).toUpperCase(), id(1), text(1).slice(1))],
    v6ToV1: () => [pick(text(6), text(6).toUpperCase(), id(6), text(6).slice(1))],
    parse: () => [anyText()],
    validate: () => [anyText()],
    version: () => [anyText()],
    stringify: () =>
      pick(
        [id()],
        [[...id()]],
        [bytes(16)],
        [Uint8Array.of(0, 0, ...id(), 0), pick(2, 2, below(5), -1)],
        [id().subarray(1)],
        [[...id().subarray(1), 256]],
        [new Uint8Array(16).fill(pick(0, 255))],
        [pick(undefined, null, 'text')],
      ),
  };
}

for (const [entry, module] of Object.entries({ uuidkit: main, 'uuidkit/no-wasm': plain })) {
  /** @type {any} */
  const ours = module;

  describe(entry, () => {
    test('has every export of uuid', () => {
      for (const [name, value] of Object.entries(uuid)) {
        if (typeof value === 'function')
          assert.deepEqual(
            [typeof ours[name], { ...ours[name] }],
            ['function', { ...value }],
            name,
          );
        else assert.equal(ours[name], value);
      }
    });

    for (const name of Object.keys(argumentMakers(chooser(1)))) {
      test(`${name} returns and throws what uuid does`, () => {
        // Each gets its own equal arguments, since a call may write to them.
        const [forOurs, forTheirs] = [0, 1].map(() => argumentMakers(chooser(2024))[name]);
        let failures = 0;
        for (let round = 0; round < ROUNDS; round++) {
          const expected = outcome(uuid[name], forTheirs());
          assert.deepEqual(outcome(ours[name], forOurs()), expected, `round ${round}`);
          failures += Number('error' in expected || expected.result === false);
        }
        assert.ok(failures > ROUNDS / 20 && failures < ROUNDS * 0.95, `${failures} failures`);
      });
    }

    test('options that leave bits open give ids that uuid reads, with the given fields', () => {
      const node = Uint8Array.of(2, 4, 6, 8, 10, 12);
      /** @type {[string, object, number][]} The last is how much of the text is fixed. */
      const cases = [
        ['v1', { msecs: 1e12 }, 18],
        ['v6', { msecs: 1e12, nsecs: 7, clockseq: 9 }, 23],
        ['v7', { msecs: 1e12 }, 15],
        ['v7', { msecs: 1e12, seq: 77 }, 25],
      ];
      for (const [name, options, length] of cases) {
        const ids = Array.from({ length: 50 }, () => ours[name](options));
        assert.equal(new Set(ids.filter(uuid.validate)).size, 50);
        for (const id of ids)
          assert.equal(id.slice(0, length), uuid[name](options).slice(0, length));
      }
      assert.match(ours.v1({ node }), /-020406080a0c$/);
      for (const name of ['v1', 'v4', 'v6', 'v7']) {
        const buffer = new Uint8Array(20);
        assert.equal(ours[name](undefined, buffer, 4), buffer);
        assert.equal(`v${uuid.version(uuid.stringify(buffer, 4))}`, name);
        assert.throws(() => ours[name](null, new Uint8Array(16), 1), RangeError);
      }
    });

    test('a long name, and an rng that calls the package, give the same ids', () => {
      for (const name of ['x'.repeat(3e5), 'é'.repeat(4e5), 'short']) {
        assert.equal(ours.v5(name, uuid.v5.DNS), uuid.v5(name, uuid.v5.DNS));
      }
      const options = { msecs: 5, rng: () => ours.parse(ours.v3('a', uuid.v3.URL)) };
      for (const name of ['v1', 'v4', 'v6', 'v7'])
        assert.equal(ours[name](options), uuid[name](options));
    });

    test('differs from uuid as the manual lists', () => {
      const v4 = '919108f7-52d1-4320-9bac-f847db4148a8';
      /** @type {[string, unknown[], ErrorConstructor][]} */
      const refused = [
        ['v7', [{ msecs: -1 }], RangeError],
        ['v7', [{ msecs: 2 ** 48 }], RangeError],
        ['v7', [{ msecs: NaN }], RangeError],
        ['v1', [{ msecs: GREGORIAN_START - 1 }], RangeError],
        ['v6', [{ msecs: Infinity }], RangeError],
        ['v1', [{ msecs: '5' }], TypeError],
        ['v7', [{ seq: '5' }], RangeError],
        ['v1', [{ clockseq: 0x4000 }], RangeError],
        ['v7', [{ seq: 2 ** 32 }], RangeError],
        ['v1', [{ nsecs: -1 }], RangeError],
        ['v1', [{ node: [1, 2, 3] }], RangeError],
        ['v4', [{ random: Array(16).fill(300) }], TypeError],
        ['v5', ['a', Array(16).fill(300)], TypeError],
        ['v4', [null, new Uint8Array(20), 0.5], RangeError],
        ['v1ToV6', [v4], TypeError],
        ['v6ToV1', [v4], TypeError],
      ];
      for (const [name, args, type] of refused) {
        assert.throws(() => ours[name](...args), type, `${name} ${JSON.stringify(args)}`);
        assert.doesNotThrow(() => uuid[name](...args));
      }
      assert.equal(
        ours.v1({ msecs: new Date(1e12) }).slice(0, 18),
        uuid.v1({ msecs: 1e12 }).slice(0, 18),
      );
      const random = new Uint8Array(16);
      ours.v4({ random });
      assert.deepEqual(random, new Uint8Array(16));
      assert.ok(isAscending(Array.from({ length: 100 }, () => ours.v7({}))));
      assert.notEqual(ours.v1().slice(24), ours.v1().slice(24));
    });
  });
}

test('the known traps', () => {
  const id = '017f22e2-79b0-7cc3-98c4-dc0c0c07398f';
  for (const bad of [id.replaceAll('-', ''), id.replace('-7cc', '-9cc'), id.replace('0', '\u0130')])
    assert.equal(main.validate(bad), false);
  assert.equal(main.version(main.MAX), 15);
  assert.equal(
    main.v7({ msecs: 0x17f22e279b0, seq: 0x12345, random: new Uint8Array(16) }),
    '017f22e2-79b0-7000-848d-140000000000',
  );
  assert.throws(() => main.v5(/** @type {any} */ (['a']), main.v5.DNS), RangeError);
  assert.throws(() => main.v5('\ud800', main.v5.DNS), URIError);
});
