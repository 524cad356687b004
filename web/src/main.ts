import { byId } from './dom.ts';
import { startExplain } from './explain.ts';
import { startFind } from './find.ts';
import { prepareFields } from './form.ts';
import { startMake } from './make.ts';
import { startPlan } from './plan.ts';
import { startTabs } from './tabs.ts';

// Such as a browser with WebAssembly turned off, or with no secure randomness.
function showFailure(error: unknown): void {
  byId('failure').textContent = `This page cannot go on: ${String(error)}`;
  byId('failure').hidden = false;
}

addEventListener('error', (event) => showFailure(event.error));
addEventListener('unhandledrejection', (event) => showFailure(event.reason));
startTabs();
prepareFields();
startExplain();
startFind();
startPlan();
startMake();
