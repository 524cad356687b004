// Building the page. Text only ever becomes text nodes, so pasted markup stays text.

export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.querySelector<Type>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** An input, a text area or a list: they share the members that the views use. */
export const field = (id: string): HTMLInputElement => byId(id);

export function addOptions(
  id: string,
  values: string[],
  label: (value: string) => string = String,
): void {
  byId(id).append(...values.map((value) => new Option(label(value), value)));
}

export const code = (text: string): HTMLElement => element('code', '', text);

export function card(title: string, ...children: Child[]): HTMLElement {
  return element('div', 'card', element('h2', '', title), ...children);
}

export interface Column {
  title: string;
  className?: string;
}

/** The first cell of each row is its heading. */
export function table(columns: Column[], rows: Child[][]): HTMLElement {
  const titles = columns.map(({ title, className = '' }) =>
    title ? element('th', className, title) : element('td', 'unseen'),
  );
  const cells = (row: Child[]): HTMLElement[] =>
    row.map((cell, i) => element(i === 0 ? 'th' : 'td', columns[i].className ?? '', cell));
  return element(
    'table',
    '',
    element('thead', '', element('tr', '', ...titles)),
    element('tbody', '', ...rows.map((row) => element('tr', '', ...cells(row)))),
  );
}

/** `about` completes the label for a screen reader, which meets many buttons with one text. */
export function button(
  text: string,
  action: (self: HTMLButtonElement) => void,
  about = '',
): HTMLButtonElement {
  const made = element('button', '', text);
  made.type = 'button';
  if (about) made.setAttribute('aria-label', `${text} ${about}`);
  made.addEventListener('click', () => action(made));
  return made;
}

export function copy(text: string, from: HTMLElement): void {
  const report = (result: string): void => {
    from.textContent = byId('announcement').textContent = result;
    setTimeout(() => {
      from.textContent = 'Copy';
      byId('announcement').textContent = '';
    }, 1500);
  };
  // There is no clipboard on plain HTTP.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => report('Copied'),
      () => report('Not allowed here'),
    );
}

export function copyButton(text: string, about: string): HTMLButtonElement {
  return button('Copy', (self) => copy(text, self), about);
}

export function download(lines: string[]): void {
  const link = element('a', '');
  link.href = URL.createObjectURL(new Blob([lines.join('\n'), '\n'], { type: 'text/plain' }));
  link.download = 'ids.txt';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
