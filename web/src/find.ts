// The Find view.
import { Finder, UuidError, format, make } from 'uuidkit/tools';
import {
  type Child,
  button,
  byId,
  card,
  code,
  download,
  element,
  field,
  fill,
  table,
} from './dom.ts';
import { explain } from './explain.ts';
import { clearFaults, refusal, showFault } from './form.ts';
import { pieces } from './source.ts';
import { Survey } from './survey.ts';
import { showView } from './tabs.ts';
import { counted, grouped, inUtc } from './words.ts';

/** Laying out more than this in the text area would freeze the page, so it is held aside. */
const MOST_SHOWN = 200_000;
const BARS = 40;

/** What is searched in place of the text area. */
let held: { name: string; source: string | Blob } | undefined;
let latestSearch = 0;

const explainButton = (id: string): HTMLElement => button('Explain', () => explain(id), id);

function kindsCard(survey: Survey): HTMLElement {
  const rows = [...survey.kinds]
    .sort((a, b) => b[1].total - a[1].total)
    .map(([name, { total, distinct, first }]) => [
      name,
      grouped(total),
      grouped(distinct),
      code(first),
      explainButton(first),
    ]);
  return card(
    'By kind',
    table(
      [
        { title: 'Kind' },
        { title: 'Found', className: 'number' },
        { title: 'Different', className: 'number' },
        { title: 'The first', className: 'wide-only' },
        { title: '' },
      ],
      rows,
    ),
    button('Download each id once', () => download(survey.ids)),
  );
}

function repeatsCard({ commonest, repeated }: Survey): HTMLElement {
  if (repeated === 0) return card('Duplicates', element('p', 'quiet', 'No id appears twice.'));
  const rows = [...commonest]
    .sort((a, b) => b[1].count - a[1].count)
    .map(([id, { count, form }]) => {
      const text = format(id, { form });
      return [code(text), grouped(count), explainButton(text)];
    });
  const summary = `${counted(repeated, 'id')} appeared more than once${repeated > rows.length ? `; these ${rows.length} most often` : ''}.`;
  return card(
    'Duplicates',
    element('p', 'quiet', summary),
    table([{ title: 'Id' }, { title: 'Times', className: 'number' }, { title: '' }], rows),
  );
}

function timelineCard({ times, earliest, latest, doubtful }: Survey): HTMLElement {
  const left =
    doubtful > 0 &&
    element('p', 'quiet', `Left out: ${counted(doubtful, 'id')} with a doubtful time.`);
  if (times.length === 0)
    return card('Timeline', left || element('p', 'quiet', 'None of these ids has a time.'));
  if (earliest === latest)
    return card('Timeline', element('p', 'quiet', `There is one time: ${inUtc(earliest)}.`), left);
  const step = (latest - earliest + 1) / BARS;
  const counts = Array.from({ length: BARS }, () => 0);
  for (const time of times) counts[Math.floor((time - earliest) / step)]++;
  const most = Math.max(...counts);
  const chart = element(
    'div',
    'timeline',
    ...counts.map((count, i) => {
      const bar = element('div', '');
      bar.style.height = count > 0 ? `max(2px, ${(100 * count) / most}%)` : '0';
      bar.title = `${counted(count, 'id')} from ${inUtc(Math.floor(earliest + i * step))}`;
      return bar;
    }),
  );
  chart.setAttribute('role', 'img');
  chart.setAttribute(
    'aria-label',
    `The busiest bar has ${chart.children[counts.indexOf(most)].getAttribute('title')}`,
  );
  return card(
    'Timeline',
    element(
      'p',
      'quiet',
      `When ${counted(times.length, 'different id')} were made. The tallest bar is ${grouped(most)}.`,
    ),
    chart,
    element('p', 'axis', element('span', '', inUtc(earliest)), element('span', '', inUtc(latest))),
    left,
  );
}

function show(status: string, ...cards: Child[]): void {
  byId('find-progress').hidden = true;
  fill(byId('find-status'), status);
  fill(byId('find-result'), ...cards);
}

/** Lets the browser draw and take input. Unlike a timer, this is not slowed in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(0);
  }).finally(() => port1.close());
}

/** Returns nothing if a later search has begun. */
async function surveyOf(source: string | Blob, search: number): Promise<Survey | undefined> {
  const finder = new Finder({
    forms: [
      ...(field('find-hex').checked ? (['hex'] as const) : []),
      ...(field('find-ulid').checked ? (['ulid', 'typeid'] as const) : []),
    ],
  });
  const survey = new Survey();
  const progress = byId<HTMLProgressElement>('find-progress');
  let rested = performance.now();
  for await (const [piece, done] of pieces(source)) {
    if (search !== latestSearch) return undefined;
    for (const match of finder.push(piece)) survey.add(match);
    if (performance.now() - rested < 15) continue;
    progress.hidden = false;
    progress.value = done;
    await breathe();
    rested = performance.now();
  }
  for (const match of finder.end()) survey.add(match);
  return survey;
}

async function find(): Promise<void> {
  const search = ++latestSearch;
  const { name, source } = held ?? { name: 'the text', source: field('find-text').value };
  clearFaults(byId('find-form'));
  show(source ? `Searching ${name}…` : '');
  if (!source) return;
  try {
    const survey = await surveyOf(source, search);
    if (!survey || search !== latestSearch) return;
    if (survey.total === 0)
      return show(
        `There is no id in ${name}. Bare hex and ULIDs are found only if their boxes are ticked.`,
      );
    show(
      `${counted(survey.total, 'id')} in ${name}, ${grouped(survey.ids.length)} different.`,
      kindsCard(survey),
      repeatsCard(survey),
      timelineCard(survey),
    );
  } catch (error) {
    if (search !== latestSearch) return;
    show('');
    if (!(error instanceof UuidError)) throw error;
    // The text area may hold other text than that which is at fault.
    showFault(byId('find-form'), refusal('text', `cannot search ${name}: ${error.reason}`));
  }
}

function hold(source: string | File): void {
  held = {
    source,
    name:
      typeof source === 'string'
        ? `the pasted text (${grouped(source.length)} characters, too long to show)`
        : source.name,
  };
  showView('find');
  void find();
}

function exampleLog(): string {
  const start = Date.now() - 3_600_000;
  const users = make('v4', { count: 6 });
  return Array.from({ length: 90 }, (_, i) => {
    const time = start + Math.round(1_800_000 + (1_800_000 * Math.tan((i - 45) / 36)) / 3.01);
    const [id] = make(i % 4 ? 'v7' : 'seq', { time });
    return `${i % 4 ? 'GET /orders/' : 'PUT /payments/'}${id} user=${users[((i * i) % 11) % 6]}`;
  }).join('\n');
}

export function startFind(): void {
  const [form, text, file] = [byId('find-form'), field('find-text'), field('find-file')];
  form.addEventListener('input', ({ target }) => {
    if (target === text) held = undefined;
    if (target !== file) void find();
  });
  text.addEventListener('paste', (event) => {
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData('text') ?? '';
    if (typeof pasted === 'string' && pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    hold(pasted);
  });
  byId('find-open').addEventListener('click', () => file.click());
  file.addEventListener('change', () => {
    if (file.files?.[0]) hold(file.files[0]);
    file.value = '';
  });
  byId('find-example').addEventListener('click', () => {
    text.value = exampleLog();
    held = undefined;
    void find();
  });
  // Anywhere on the page, or the browser would leave it to show the file.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      form.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop' && event.dataTransfer.files[0]) hold(event.dataTransfer.files[0]);
    });
  }
}
