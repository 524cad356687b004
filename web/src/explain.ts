// The Explain view.
import {
  type ByteOrder,
  type Form,
  type Inspection,
  type Reading,
  UuidError,
  byteOrders,
  forms,
  inspect,
} from 'uuidkit/tools';
import {
  type Child,
  addOptions,
  button,
  byId,
  card,
  code,
  copyButton,
  element,
  field,
  fill,
  table,
} from './dom.ts';
import { watch } from './form.ts';
import { legend, picture } from './picture.ts';
import { showView } from './tabs.ts';
import { inLocalZone, inUtc, kindName } from './words.ts';

// RFC 9562's examples, and others of the manual.
const EXAMPLES = {
  v7: '017f22e2-79b0-7cc3-98c4-dc0c0c07398f',
  SeqUUID: '20261008223039ee1719b1662b6b70e7',
  v1: '6ba7b810-9dad-11d1-80b4-00c04fd430c8',
  v4: '919108f7-52d1-4320-9bac-f847db4148a8',
  'swapped bytes': '63DD0AD3-A111-DD11-B2EB-00005E005301',
};

const ORDER_NAMES: Record<string, string> = {
  rfc: 'standard',
  guid: 'Microsoft GUID',
  mysql: 'MySQL, swapped',
  java: 'MongoDB, legacy Java',
};

let update: () => void;

/** Opens this view on an id. */
export function explain(id: string): void {
  field('explain-id').value = id;
  field('explain-from').value = field('explain-order').value = '';
  showView('explain');
  update();
  field('explain-id').focus();
}

function choose(list: string, value: string): void {
  field(list).value = value;
  update();
  field(list).focus();
}

function inBrief({ readings }: Inspection): string {
  return readings
    .map(({ kind, timeText }) => kindName(kind) + (timeText ? ` of ${inUtc(timeText)}` : ''))
    .join(', or ');
}

function doubtsOf({ doubts, reordered }: Reading): Child[] {
  const when = doubts.includes('early')
    ? 'before 1990'
    : doubts.includes('future') && 'more than a year from now';
  return [
    when && element('p', 'notice', `Its time is ${when}, so these bits may not be a time at all.`),
    reordered &&
      element(
        'p',
        'notice',
        `Its bytes may be swapped. In the ${ORDER_NAMES[reordered.order]} order, it is a ${inBrief(inspect(reordered.id))}.`,
        !field('explain-order').value &&
          button('Read it so', () => choose('explain-order', reordered.order)),
      ),
  ];
}

function factsOf(reading: Reading): HTMLElement {
  const { time, timeText, node, clockSeq, exposesMac, reveals } = reading;
  const address = node
    ?.toString(16)
    .padStart(12, '0')
    .replace(/..(?!$)/g, '$&:');
  const facts = {
    Time: timeText && inUtc(timeText),
    'Your time': time && inLocalZone(time),
    'Unix ms': time && String(time.getTime()),
    Node: address && address + (exposesMac ? ', a network card’s MAC address' : ''),
    Clock: clockSeq !== undefined && `sequence ${clockSeq}`,
    Reveals: reveals,
  };
  return element(
    'dl',
    '',
    ...Object.entries(facts).flatMap(([name, value]) =>
      value ? [element('dt', '', name), element('dd', '', value)] : [],
    ),
  );
}

function readingCard({ id, spellings }: Inspection, reading: Reading): HTMLElement {
  return card(
    reading.summary,
    picture(reading.kind === 'seq' ? spellings.hex : id, reading),
    ...doubtsOf(reading),
    factsOf(reading),
    reading.fields.length > 0 && legend(spellings.hex, reading),
  );
}

function spellingsCard(found: Inspection): HTMLElement {
  const stored = Object.entries(found.byteOrders)
    .filter(([order]) => order !== 'rfc')
    .map(([order, hex]) => [`${order} bytes`, hex]);
  const rows = [...Object.entries(found.spellings), ...stored].map(([name, text]) => [
    name,
    code(text),
    copyButton(text, `as ${name}`),
  ]);
  return card(
    'Other spellings',
    table([{ title: 'Form' }, { title: 'Text' }, { title: '' }], rows),
  );
}

/** Short spellings look alike, so the reader is shown what each would give. */
function fittingForms(text: string, fromOrder?: ByteOrder): Child {
  const rows = forms().flatMap((from) => {
    try {
      return [
        [
          from,
          inBrief(inspect(text, { from, fromOrder })),
          button('Choose', () => choose('explain-from', from), from),
        ],
      ];
    } catch (error) {
      if (error instanceof UuidError) return [];
      throw error;
    }
  });
  return (
    rows.length > 0 &&
    card(
      'Which spelling is it?',
      table([{ title: 'Form' }, { title: 'It would be' }, { title: '' }], rows),
    )
  );
}

function showId(): void {
  const [result, status] = [byId('explain-result'), byId('explain-status')];
  // Quotes come along when an id is copied from JSON or SQL. Spaces keep a fault's offset right.
  const text = field('explain-id').value.replace(/^(\s*)(["'`])(.*)\2,?\s*$/, '$1 $3');
  const from = (field('explain-from').value || undefined) as Form | undefined;
  const fromOrder = (field('explain-order').value || undefined) as ByteOrder | undefined;
  fill(result);
  fill(status);
  if (!text.trim()) return;
  try {
    const found = inspect(text, { from, fromOrder });
    fill(status, inBrief(found));
    fill(
      result,
      found.readings.length > 1 &&
        element('p', 'notice', 'This id has two readings. Only its maker knows which is right.'),
      ...found.readings.map((reading) => readingCard(found, reading)),
      spellingsCard(found),
    );
  } catch (error) {
    const choices = fittingForms(text, fromOrder);
    fill(result, choices);
    // Text that some spelling fits has no character at fault.
    if (from || !choices) throw error;
    fill(status, 'Choose its spelling.');
  }
}

export function startExplain(): void {
  addOptions('explain-from', forms());
  addOptions('explain-order', byteOrders(), (order) => ORDER_NAMES[order]);
  byId('explain-examples').append(
    ...Object.entries(EXAMPLES).map(([name, id]) => button(name, () => explain(id))),
  );
  update = watch('explain-form', showId);
}
