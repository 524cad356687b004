// The Make view.
import { MAX, NIL } from 'uuidkit';
import {
  type Form,
  type Kind,
  type Spelling,
  format,
  forms,
  formatTime,
  inspect,
  kinds,
  make,
  named,
  v8,
} from 'uuidkit/tools';
import {
  addOptions,
  button,
  byId,
  copy,
  copyButton,
  download,
  element,
  field,
  fill,
} from './dom.ts';
import { explain } from './explain.ts';
import { numberIn, refusal, seqLayoutIn, showFields, watch } from './form.ts';
import { picture } from './picture.ts';
import { counted, grouped, inUtc, kindName } from './words.ts';

const MOST = 100_000;
const MOST_SHOWN = 1000;

const KINDS: Record<string, string> = {
  v7: 'ordered by time',
  seq: 'readable time',
  v4: 'random',
  v5: 'from a name',
  sha256: 'from a name',
  v3: 'from a name, by MD5',
  v6: 'a v1 that sorts',
  v1: 'the oldest timed kind',
  v8: 'your own bits',
  nil: 'all zeros',
  max: 'all ones',
};

function freshId(kind: 'v7' | 'seq' | 'v4', use: string): HTMLElement {
  const [id] = make(kind);
  const [reading] = inspect(id, { fromKind: kind }).readings;
  const label = element(
    'p',
    '',
    element('strong', '', kindName(kind)),
    element('span', 'quiet', ` · ${use}`),
  );
  return element(
    'div',
    'fresh',
    element('div', '', label, picture(id, reading)),
    copyButton(id, `the ${kindName(kind)}`),
    button('Explain', () => explain(id), `the ${kindName(kind)}`),
  );
}

function showFresh(): void {
  fill(
    byId('fresh'),
    freshId('v7', 'for database keys: new ids sort last'),
    freshId('seq', 'starts with its UTC time, in plain digits'),
    freshId('v4', 'random, and reveals nothing'),
  );
}

function countIn(): number {
  const count = numberIn('make-count');
  if (Number.isInteger(count) && count >= 1 && count <= MOST) return count;
  throw refusal('count', `expected a whole number from 1 to ${grouped(MOST)}`);
}

/** An empty line gives an empty line, so that a pasted column stays in step. */
function fromNames(kind: 'v3' | 'v5' | 'sha256', spelling: Spelling): string[] {
  const names = field('make-names').value.replace(/\n$/, '').split('\n');
  if (names.length > MOST) throw refusal('name', `expected at most ${grouped(MOST)} names`);
  if (!names.some(Boolean)) throw refusal('name', 'expected a name');
  return names.map((name) => name && named(kind, name, field('make-namespace').value, spelling));
}

/** Returns the ids that the form asks for, and the time that was given for them. */
function makeIds(): [string[], string?] {
  const kind = field('make-kind').value as Kind;
  const form = (field('make-form-name').value || undefined) as Form | undefined;
  const [live, dated, hashed] = (['make', 'date', 'hash'] as const).map((ability) =>
    kinds(ability).includes(kind),
  );
  showFields('make-form', {
    make: live,
    date: dated,
    hash: hashed,
    [kind]: true,
    typeid: form === 'typeid',
  });
  const prefix = form === 'typeid' ? field('make-prefix').value.trim() : undefined;
  const spelling = { form, prefix, upper: field('make-upper').checked };
  if (hashed) return [fromNames(kind as 'v5', spelling)];
  if (kind === 'v8') return [[v8(field('make-bytes').value, spelling)]];
  if (!live) return [[format(kind === 'nil' ? NIL : MAX, spelling)]];
  const typed = field('make-time').value;
  const time = dated && !/^\s*(now)?\s*$/i.test(typed) ? typed : undefined;
  const layout = kind === 'seq' ? seqLayoutIn('make') : {};
  return [make(kind as 'v7', { ...spelling, ...layout, count: countIn(), time }), time];
}

export function startMake(): void {
  addOptions('make-kind', Object.keys(KINDS), (kind) => `${kindName(kind)}: ${KINDS[kind]}`);
  addOptions('make-form-name', forms());
  let ids: string[] = [];
  const show = (made: string[], status: string): void => {
    ids = made;
    byId('make-result').textContent = ids.slice(0, MOST_SHOWN).join('\n');
    byId('make-status').textContent = status;
    field('make-copy').disabled = field('make-download').disabled = ids.length === 0;
  };
  watch('make-form', () => {
    show([], ''); // ids of an earlier request must not stand beside a fault
    const [made, time] = makeIds();
    const cut =
      made.length > MOST_SHOWN
        ? ` The first ${grouped(MOST_SHOWN)} are shown; Copy and Download give all.`
        : '';
    show(
      made,
      `${counted(made.filter(Boolean).length, 'id')}${time ? ` for ${inUtc(formatTime(time))}` : ''}.${cut}`,
    );
  });
  byId('make-copy').addEventListener('click', () => copy(ids.join('\n'), byId('make-copy')));
  byId('make-download').addEventListener('click', () => download(ids));
  byId('fresh-again').addEventListener('click', showFresh);
  showFresh();
}
