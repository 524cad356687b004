// What the vectors do not reach in uuidkit/tools.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as uuid from 'uuid';
import * as typed from 'uuidkit/tools';
import { chooser } from './support.js';

/** @type {any} */
const tools = typed;

// RFC 9562, appendix A.
const V1 = 'c232ab00-9414-11ec-b3c8-9f6bdeced846';
const V4 = '919108f7-52d1-4320-9bac-f847db4148a8';
const V7 = '017f22e2-79b0-7cc3-98c4-dc0c0c07398f';
const TIME = Date.parse('2022-02-22T19:22:22Z');
const BOTH = '20240531-1234-4567-89ab-0123456789ab';
const KEY = '5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8';

test('inspect gives the facts of a v1', () => {
  const { id, form, readings, spellings, byteOrders } = tools.inspect(`{${V1.toUpperCase()}}`);
  assert.deepEqual([id, form, readings.length], [V1, 'braces', 1]);
  const { fields, summary, reveals, ...facts } = readings[0];
  assert.deepEqual(facts, {
    kind: 'v1',
    version: 1,
    variant: 'rfc',
    time: new Date(TIME),
    timeText: '2022-02-22T19:22:22.0000000Z',
    clockSeq: 0x33c8,
    node: 0x9f6bdeced846,
    exposesMac: false,
    doubts: [],
  });
  assert.match(`${summary} ${reveals}`, /version 1.*when/);
  assert.deepEqual(
    fields.map((field) => `${field.role} ${field.firstBit}+${field.bitCount}`),
    [
      'time 0+32',
      'time 32+16',
      'version 48+4',
      'time 52+12',
      'variant 64+2',
      'clock 66+14',
      'node 80+48',
    ],
  );
  assert.equal(spellings.base64, Buffer.from(uuid.parse(V1)).toString('base64'));
  assert.deepEqual(Object.keys(spellings), tools.forms());
  assert.equal(byteOrders.guid, '00ab32c21494ec11b3c89f6bdeced846');
});

test('inspect gives both readings, and doubts', () => {
  const kinds = (...args) => tools.inspect(...args).readings.map((reading) => reading.kind);
  assert.deepEqual(kinds(BOTH), ['v4', 'seq']);
  assert.deepEqual(kinds(BOTH.replaceAll('-', '')), ['seq', 'v4']);
  assert.deepEqual(kinds(BOTH, { fromKind: 'seq' }), ['seq']);
  assert.throws(() => kinds(V4, { fromKind: 'v7' }), { code: 'kind', message: /v4/ });
  assert.deepEqual(tools.inspect(V7, { now: '2020-01-01' }).readings[0].doubts, ['future']);
  const [swapped] = tools.inspect('00ab32c2-1494-ec11-b3c8-9f6bdeced846').readings;
  assert.deepEqual(
    [swapped.doubts, swapped.reordered.id, swapped.reordered.order],
    [['byte_order'], V1, 'guid'],
  );
});

test('an error points into the string as it was given', () => {
  assert.throws(() => tools.inspect(`  ${V7.replace('7cc3', '7gc3')}`), {
    name: 'UuidError',
    code: 'syntax',
    argument: 'id',
    offset: 17,
    reason: /'g'/,
  });
  assert.throws(() => tools.decode(`${V7.slice(0, 30)}😀`), { offset: 30 });
  assert.throws(() => tools.decode(`${V7.slice(0, 30)}\ud800`), { offset: 30 });
  assert.throws(() => tools.decode('x'.repeat(1e7)), { code: 'syntax' });
  assert.throws(() => tools.parseTime('2024-13-01'), { argument: 'time', offset: 5 });
  assert.throws(() => tools.format(V7, { form: 'base65' }), { argument: 'form', reason: /base64/ });
  assert.throws(() => tools.format(V7, { form: 'binary' }), { argument: 'form' });
  assert.throws(() => tools.format(V7, { prefix: 'User' }), { argument: 'prefix' });
  assert.throws(() => tools.make('v4', { time: 0 }), { code: 'kind', reason: /v1, v6, v7, seq/ });
  assert.throws(() => tools.make('v7', { time: '1969-12-31' }), {
    code: 'range',
    argument: 'time',
    reason: /1970/,
  });
  for (const bad of [undefined, 5, new Uint8Array(15)])
    assert.throws(() => tools.decode(bad), TypeError);
  assert.deepEqual(tools.decode(`\t${V7}\r\n`), uuid.parse(V7));
});

test('make gives any count and spelling, for now or a given time', () => {
  const ids = tools.make('v7', { count: 100_000, time: '2022-02-22 14:22:22-05:00' });
  assert.equal(
    new Set(ids.filter((id) => id.startsWith('017f22e2-79b0-7') && uuid.validate(id))).size,
    100_000,
  );
  assert.match(
    tools.make('v6', { time: '2022-02-22T19:22:22.0000001Z', upper: true })[0],
    /^1EC9414C-232A-6B01-/,
  );
  assert.match(
    tools.make('seq', { time: TIME, precision: 'minute', utcOffset: '+08:00' })[0],
    /^2022022303228[\da-f]{19}$/,
  );
  assert.match(tools.make('v7', { prefix: 'user' })[0], /^user_[0-7][\da-z]{25}$/);
  assert.equal(uuid.version(tools.make('v4')[0]), 4);
  assert.equal(tools.v8(new Uint8Array(16).fill(255)), 'ffffffff-ffff-8fff-bfff-ffffffffffff');
  assert.equal(tools.named('v5', 'é'.repeat(1e6), 'url'), uuid.v5('é'.repeat(1e6), uuid.v5.URL));
  assert.throws(() => tools.named('v5', '\ud800', 'dns'), { argument: 'name' });
});

test('convert refuses two ids that would become one, and names both', () => {
  const other = `0${V4.slice(1)}`;
  const options = { time: TIME };
  assert.equal(tools.convert([V4, V1, V4.toUpperCase()], 'v7', options).length, 3);
  assert.throws(() => tools.convert([V1, V4, V7, other], 'v7', options), {
    code: 'merged',
    argument: 'ids[1] and ids[3]',
    reason: new RegExp(`${V4} and ${other}`),
  });
  assert.throws(() => tools.convert([V1, BOTH], 'v7', options), {
    code: 'ambiguous',
    argument: 'ids[1]',
  });
  assert.deepEqual(tools.convert([], 'v7'), []);
  const ids = Array.from({ length: 20_000 }, () => uuid.v1());
  assert.deepEqual(
    tools.convert(ids, 'v6', { fromKind: 'v1' }),
    ids.map((id) => uuid.v1ToV6(id)),
  );
});

test('no message holds any of a key', () => {
  assert.throws(() => tools.mask(V7, KEY.replace('5d', '5Z')), { message: 'key: it is not an id' });
  assert.throws(() => tools.mask(V7, uuid.NIL), { message: 'key: it must not be Nil' });
  assert.throws(() => tools.mask(V4, KEY), { message: 'id: it is not a v7' });
  assert.throws(() => tools.unmask(V7, KEY), { message: 'id: it is not a v4' });
});

test('odds follow the birthday formula', () => {
  const close = (given, right) => assert.ok(Math.abs(given / right - 1) < 1e-6, `${given}`);
  close(tools.odds('v4', 1e12), 1e24 / 2 ** 123);
  close(tools.odds('v7', 1e6), (1e6 * (1e6 - 1)) / 2 ** 75);
  close(tools.oddsCount('v4', 0.5), Math.sqrt(2 ** 123 * Math.LN2));
  assert.ok(tools.odds('v7', 1e12, { rate: 1e6 }) < tools.odds('v7', 1e12));
  assert.throws(() => tools.odds('v4', -1), { argument: 'count' });
  assert.throws(() => tools.odds('v7', 1, { rate: NaN }), { argument: 'rate' });
  assert.throws(() => tools.oddsCount('v4', 1), { argument: 'probability' });
});

test('times, bounds and lists', () => {
  assert.deepEqual(tools.parseTime('2022-02-22 19:22:22.000000005'), {
    time: new Date(TIME),
    nanoseconds: BigInt(TIME) * 1_000_000n + 5n,
    hasOffset: false,
  });
  assert.equal(
    tools.formatTime(TIME, { utcOffset: '-05:00', decimals: 0 }),
    '2022-02-22T14:22:22-05:00',
  );
  assert.deepEqual(tools.bounds('seq', TIME, TIME + 1000), {
    lower: '20220222192222'.padEnd(32, '0'),
    upper: '20220222192223'.padEnd(32, '0'),
  });
  assert.throws(() => tools.bounds('v7', TIME, TIME - 1), { argument: 'until' });
  assert.deepEqual(tools.kinds('hash'), ['v3', 'v5', 'sha256']);
  assert.deepEqual(tools.byteOrders(), ['rfc', 'guid', 'mysql', 'java']);
});

test('find gives offsets, readings and times, and filters', () => {
  const text = `😀 ${V7} é ${V4.replaceAll('-', '')},${BOTH.toUpperCase()}`;
  assert.deepEqual(tools.find(text), [
    { id: V7, offset: 3, length: 36, form: 'canonical', kinds: ['v7'], time: TIME },
    { id: BOTH, offset: 75, length: 36, form: 'canonical', kinds: ['v4', 'seq'], time: undefined },
  ]);
  assert.deepEqual(
    tools.find(Buffer.from(text)).map((match) => match.offset),
    [5, 78],
  );
  const ids = (options) => tools.find(text, options).map((match) => match.id);
  assert.deepEqual(ids({ forms: ['hex'], kinds: 'v4' }), [V4, BOTH]);
  assert.deepEqual(ids({ since: '2023-01-01' }), [BOTH]);
  assert.deepEqual(ids({ until: TIME + 1 }), [V7]);
  assert.deepEqual(tools.find(V7.replace('0', '\u0130')), []);
  assert.throws(() => new tools.Finder({ forms: ['base64'] }), /forms/);
  assert.throws(() => tools.find(undefined), TypeError);
});

test('a finder sees what a regular expression does, however the text is cut', () => {
  const { below, pick, bytes } = chooser(7);
  const id = () => uuid.v4({ random: bytes(16) });
  const text = Array.from({ length: 30_000 }, () =>
    pick(id(), id(), id().slice(1), 'word', ' '.repeat(below(99))),
  ).join(' ');
  const expected = [...text.matchAll(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/g)].map(
    (match) => `${match.index} ${match[0]}`,
  );
  assert.ok(expected.length > 10_000);
  const finder = new tools.Finder();
  for (const { whole, longest } of [
    { whole: text, longest: 300 },
    { whole: Buffer.from(text), longest: 90 },
    { whole: Buffer.from(text), longest: 2e6 },
  ]) {
    const pieces = [];
    for (let at = 0, size; at < text.length; at += size) {
      size = below(longest);
      pieces.push(finder.push(whole.slice(at, at + size)));
      if (size % 50 === 0) tools.inspect(V1); // other calls may come between
    }
    assert.deepEqual(
      [...pieces.flat(), ...finder.end()].map((match) => `${match.offset} ${match.id}`),
      expected,
    );
  }
});

test('an option whose getter calls the tools changes no result', () => {
  const calls = [
    (options) => tools.format(V1, options),
    (options) => tools.inspect(V1, options),
    (options) => tools.convert([V1], 'seq', options),
    (options) => tools.named('v5', 'a', 'dns', options),
    (options) => tools.repeatable('seq', 5, 'dns', 'a', options),
    (options) => tools.bounds('seq', 5, 5000, options),
    (options) => tools.anonymize(V1, V7, options),
    (options) => tools.v8(V1, options),
  ];
  const meddling = new Proxy({}, { get: () => void tools.floor('v7', 0) });
  for (const call of calls) assert.deepEqual(call(meddling), call({}));
});

test('a SeqUUID is in hex however its kind is typed', () => {
  assert.match(tools.make(' SEQ ')[0], /^[\da-f]{32}$/);
});
