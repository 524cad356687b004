// Moving between the views, by pointer or keyboard.
import { byId } from './dom.ts';

const tabs = [...document.querySelectorAll<HTMLElement>('[role="tab"]')];

export function showView(name: string): void {
  for (const tab of tabs) {
    const view = byId(tab.getAttribute('aria-controls') ?? '');
    view.hidden = view.id !== name;
    tab.setAttribute('aria-selected', String(!view.hidden));
    tab.tabIndex = view.hidden ? -1 : 0;
  }
}

export function startTabs(): void {
  tabs.forEach((tab, i) => {
    tab.addEventListener('click', () => showView(tab.getAttribute('aria-controls') ?? ''));
    tab.addEventListener('keydown', (event) => {
      const moves: Record<string, number | undefined> = {
        ArrowLeft: i - 1,
        ArrowRight: (i + 1) % tabs.length,
        Home: 0,
        End: -1,
      };
      const next = moves[event.key];
      if (next === undefined) return;
      event.preventDefault();
      tabs.at(next)?.focus();
      tabs.at(next)?.click();
    });
  });
  showView('make');
}
