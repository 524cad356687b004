// Times single calls beside their peers, in whichever runtime loads this.
import { uuidv4 } from 'uniku/uuid/v4';
import { uuidv7 } from 'uniku/uuid/v7';
import * as uuid from 'uuid';
import * as uuidkit from 'uuidkit';

const INPUTS = 1024;
const ROUNDS = 9;
const ROUND_MS = 8;

// Flat strings, as ids are when they come from a request.
const texts = JSON.parse(JSON.stringify(Array.from({ length: INPUTS }, () => uuid.v7())));
const scope = {
  // Reading a module's namespace at run time would cost what a static import does not.
  uuid: { ...uuid },
  uuidkit: { ...uuidkit },
  uuidv4,
  uuidv7,
  texts,
  bytes: texts.map(uuid.parse),
  names: JSON.parse(
    JSON.stringify(
      texts.map(
        (/** @type {string} */ _, /** @type {number} */ i) => `user${i * 7919}@example.com`,
      ),
    ),
  ),
};

/**
 * Each row is an operation, our code, and each peer's code. Code is text, so that it gets a loop of
 * its own, which the engine optimises for it alone.
 * @type {[string, string, Record<string, string>][]}
 */
const STRINGS = [
  [
    'v4',
    'uuidkit.v4()',
    { uuid: 'uuid.v4()', uniku: 'uuidv4()', randomUUID: 'crypto.randomUUID()' },
  ],
  [
    'v7',
    'uuidkit.v7()',
    {
      uuid: 'uuid.v7()',
      uniku: 'uuidv7()',
      ...('Bun' in globalThis && { randomUUIDv7: 'Bun.randomUUIDv7()' }),
    },
  ],
  ['v1', 'uuidkit.v1()', { uuid: 'uuid.v1()' }],
  ['v6', 'uuidkit.v6()', { uuid: 'uuid.v6()' }],
  ['seq', 'uuidkit.seq()', { 'our v7': 'uuidkit.v7()' }],
  ['v3', 'uuidkit.v3(names[i], uuid.v3.DNS)', { uuid: 'uuid.v3(names[i], uuid.v3.DNS)' }],
  ['v5', 'uuidkit.v5(names[i], uuid.v5.DNS)', { uuid: 'uuid.v5(names[i], uuid.v5.DNS)' }],
  [
    'stringify',
    'uuidkit.stringify(bytes[i])',
    {
      uuid: 'uuid.stringify(bytes[i])',
      uniku: 'uuidv7.fromBytes(bytes[i])',
    },
  ],
];

/** @type {typeof STRINGS} */
const OTHERS = [
  [
    'parse',
    'uuidkit.parse(texts[i])',
    { uuid: 'uuid.parse(texts[i])', uniku: 'uuidv7.toBytes(texts[i])' },
  ],
  [
    'validate',
    'uuidkit.validate(texts[i])',
    { uuid: 'uuid.validate(texts[i])', uniku: 'uuidv7.isValid(texts[i])' },
  ],
];

/** The least ratio to each peer, by runtime. @type {Record<string, Record<string, number>>} */
const TARGETS = {
  node: {
    'v4, as used/uuid': 2,
    'v7, as used/uuid': 8,
    'v7, as used/uniku': 2,
    'v5, as used/uuid': 7,
    'stringify, as used/uuid': 2,
    'parse/uniku': 2,
    'validate/uuid': 1,
  },
  chromium: { 'v4, as used/uuid': 5 },
  bun: { 'v4, as used/randomUUID': 0.8 },
  deno: { 'v4, as used/randomUUID': 0.8 },
};

/** Returns a function that times `code` for a round, in ns a call. @param {string} code */
function timer(code) {
  const body = `const kept = new Array(${INPUTS});
    return () => { for (let i = 0; i < ${INPUTS}; i++) kept[i] = ${code}; return kept; };`;
  const pass = new Function(...Object.keys(scope), body)(...Object.values(scope));
  return () => {
    const start = performance.now();
    let passes = 0;
    for (; performance.now() - start < ROUND_MS; passes++) pass();
    return ((performance.now() - start) * 1e6) / (passes * INPUTS);
  };
}

/** Rounds take turns, and the best counts: the first ones warm the engine up. @param {string[]} codes */
function race(codes) {
  const timers = codes.map(timer);
  const best = codes.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    timers.forEach((time, i) => (best[i] = Math.min(best[i], time())));
  }
  return best.map((time) => time.toFixed(0));
}

/** Returns the rows that match. @param {string} runtime @param {string} filter */
export function measure(runtime, filter) {
  /** @type {(code: string) => string} */
  const used = (code) => `JSON.stringify({ id: ${code} })`;
  const cases = [
    ...STRINGS.flatMap(([name, ours, peers]) => [
      { name: `${name}, as returned`, ours, peers, wrap: String },
      { name: `${name}, as used`, ours, peers, wrap: used },
    ]),
    ...OTHERS.map(([name, ours, peers]) => ({ name, ours, peers, wrap: String })),
  ];
  return cases
    .filter(({ name }) => new RegExp(filter).test(`${runtime}: ${name}`))
    .flatMap(({ name, ours, peers, wrap }) => {
      const [time, ...times] = race([ours, ...Object.values(peers)].map((code) => wrap(code)));
      return Object.keys(peers).map((peer, i) =>
        [runtime, name, time, 'ns', peer, times[i], TARGETS[runtime][`${name}/${peer}`] ?? ''].join(
          '\t',
        ),
      );
    });
}
