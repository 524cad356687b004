// The Plan view.
import { type Kind, bounds, formatTime, kinds, odds, oddsCount } from 'uuidkit/tools';
import { addOptions, byId, code, copyButton, element, field, fill, table } from './dom.ts';
import { blaming, numberIn, seqLayoutIn, showFields, watch } from './form.ts';
import { inUtc, kindName, roughly } from './words.ts';

const JOBS = [
  [
    'A database key',
    'v7',
    'New keys sort last, so the index stays small and inserts stay fast. It tells anyone when it was made.',
  ],
  [
    'A key that people can date at a glance',
    'SeqUUID',
    'It starts with its time in plain digits, and sorts as a v7 does. Where a valid RFC UUID is required, use the minute precision.',
  ],
  [
    'An id that reveals nothing',
    'v4',
    'It is 122 random bits. As the key of a large table, it makes inserts slow.',
  ],
  [
    'An ordered key, with a public id that hides it',
    'v7, masked',
    'Store the v7. A secret key turns it into a v4 for URLs, and back.',
  ],
  [
    'The same id for the same name, anywhere',
    'v5',
    'Every UUID library agrees on it. Anyone who guesses the name can confirm it. Where SHA-1 is forbidden, use the SHA-256 v8.',
  ],
  [
    'Putting old v1 ids in order',
    'v6',
    'It has the same fields as a v1, with the time’s first digits first, so converting loses nothing.',
  ],
];

function startJobs(): void {
  const choices = JOBS.map(([job], i) => {
    const choice = Object.assign(element('input', ''), {
      type: 'radio',
      name: 'job',
      checked: i === 0,
    });
    byId('jobs').append(element('label', 'check', choice, job));
    return choice;
  });
  watch('job-form', () => {
    const [, kind, reason] = JOBS[choices.findIndex(({ checked }) => checked)];
    fill(byId('job-result'), element('strong', '', kind), reason);
  });
}

function inWords(probability: number): string {
  if (probability === 0) return 'No chance';
  if (probability > 0.99) return 'Almost certain';
  return probability > 0.1
    ? `${Math.round(100 * probability)}%`
    : `1 in ${roughly(1 / probability)}`;
}

function showOdds(): void {
  const kind = field('odds-kind').value as Kind;
  const timed = kinds('time').includes(kind);
  showFields('odds-form', { time: timed });
  fill(byId('odds-result'));
  const options = { rate: timed ? numberIn('odds-rate') : 0 };
  const chance = inWords(odds(kind, numberIn('odds-count'), options));
  const even = blaming('rate', () => oddsCount(kind, 0.5, options), 'it is too low to work with');
  const worst =
    options.rate > 0
      ? ' This is the worst case, in which every id comes from a different process: one process never repeats a timed id.'
      : '';
  fill(
    byId('odds-result'),
    element('strong', '', chance),
    `that any two are equal. Even odds take ${roughly(even)} ids.${worst}`,
  );
}

function showBounds(): void {
  const kind = field('bounds-kind').value as 'v6' | 'v7' | 'seq';
  showFields('bounds-form', { [kind]: true });
  fill(byId('bounds-result'));
  const [since, until] = [field('bounds-since').value, field('bounds-until').value];
  const { lower, upper } = bounds(kind, since, until, kind === 'seq' ? seqLayoutIn('bounds') : {});
  const rows = [
    ['id ≥', lower, blaming('since', () => formatTime(since)), 'the lower bound'],
    ['id <', upper, blaming('until', () => formatTime(until)), 'the upper bound'],
  ];
  fill(
    byId('bounds-result'),
    table(
      [
        { title: 'Test' },
        { title: 'Bound' },
        { title: 'Time', className: 'wide-only' },
        { title: '' },
      ],
      rows.map(([test, id, time, about]) => [test, code(id), inUtc(time), copyButton(id, about)]),
    ),
  );
}

export function startPlan(): void {
  startJobs();
  addOptions('odds-kind', kinds('odds'), kindName);
  addOptions('bounds-kind', kinds('bound'), kindName);
  field('odds-kind').value = field('bounds-kind').value = 'v7';
  field('bounds-since').value = formatTime(Date.now()).slice(0, 10);
  field('bounds-until').value = formatTime(Date.now() + 86_400_000).slice(0, 10);
  watch('odds-form', showOdds);
  watch('bounds-form', showBounds);
}
