// Reading forms, and showing a fault beside the field that caused it.
import { UuidError, type Precision, type SeqLayout } from 'uuidkit/tools';
import { byId, element, field, fill } from './dom.ts';

/** A fault that the page itself finds, in the field whose data-argument is `argument`. */
export function refusal(argument: string, reason: string): UuidError {
  return new UuidError('argument', argument, reason);
}

/** Runs `work`, and lays what the library refuses at the field of `argument`. */
export function blaming<Result>(argument: string, work: () => Result, reason?: string): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof UuidError ? refusal(argument, reason ?? error.reason) : error;
  }
}

/** The text around a fault, with that character marked. */
function excerpt(text: string, offset: number): HTMLElement {
  const [before, [wrong = '', ...after]] = [text.slice(0, offset), text.slice(offset, offset + 42)];
  return element(
    'code',
    '',
    before.length > 40 ? `…${before.slice(-40)}` : before,
    element('mark', '', /[\p{L}\p{N}\p{P}\p{S}]/u.test(wrong) ? wrong : '␣'),
    after.join(''),
  );
}

/** Shows the error beside its field. Any other error is the page's own, and goes on up. */
export function showFault(form: HTMLElement, error: unknown): void {
  if (!(error instanceof UuidError)) throw error;
  const input = form.querySelector<HTMLInputElement>(`[data-argument="${error.argument}"]`);
  if (!input) throw error;
  input.setAttribute('aria-invalid', 'true');
  const { offset, reason } = error;
  const pointed = offset !== undefined && input.value.trim() !== '';
  fill(
    byId(`${input.id}-fault`),
    pointed && excerpt(input.value, offset),
    pointed
      ? `Character ${offset + 1}: ${reason}.`
      : `${reason[0].toUpperCase()}${reason.slice(1)}.`,
  );
}

export function clearFaults(form: HTMLElement): void {
  for (const input of form.querySelectorAll('[aria-invalid]')) {
    input.removeAttribute('aria-invalid');
    fill(byId(`${input.id}-fault`));
  }
}

/** Readies the text fields of the whole page. */
export function prepareFields(): void {
  for (const input of document.querySelectorAll<HTMLInputElement>('[data-argument]')) {
    // A browser may save what is typed, or send it to a spelling service.
    input.autocomplete = 'off';
    input.spellcheck = false;
    input.autocapitalize = 'off';
    const fault = element('div', 'fault');
    fault.id = `${input.id}-fault`;
    fault.setAttribute('aria-live', 'polite');
    input.setAttribute('aria-describedby', fault.id);
    input.after(fault);
  }
}

/** Runs `update` now, and whenever the form changes. It returns the function that does so. */
export function watch(id: string, update: () => void): () => void {
  const form = byId(id);
  const run = (event?: Event): void => {
    event?.preventDefault();
    clearFaults(form);
    try {
      update();
    } catch (error) {
      showFault(form, error);
    }
  };
  form.addEventListener('input', run);
  form.addEventListener('submit', run);
  run();
  return run;
}

/** Shows those of a form's optional fields whose data-for is a true member of `wanted`. */
export function showFields(id: string, wanted: Record<string, boolean>): void {
  for (const part of byId(id).querySelectorAll<HTMLElement>('[data-for]')) {
    part.hidden = !wanted[part.dataset.for ?? ''];
  }
}

/** Reads 1000000, 1,000,000, 1 000 000 or 1e6. It refuses 1.000 and 1,5, which mean different things in different countries. */
export function numberIn(id: string): number {
  const text = field(id).value.trim();
  const plain = /^\d{1,3}([,_' \u00a0\u202f]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  if (/^\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) && !/^[1-9]\d{0,2}\.\d{3}$/.test(plain))
    return Number(plain);
  throw refusal(
    field(id).dataset.argument ?? '',
    'expected a number such as 1000, 1,000,000 or 1e9',
  );
}

export function seqLayoutIn(prefix: string): SeqLayout {
  const offset = field(`${prefix}-offset`).value;
  return {
    precision: field(`${prefix}-precision`).value as Precision,
    utcOffset: offset.trim() ? offset : 0,
  };
}
