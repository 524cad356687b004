// A v4 needs the time only so that its key expires, and Date.now() is a third of its cost. So a
// tight loop reuses a reading for a few ids, and never past the next microtask.

/** This many calls within a millisecond are a tight loop, and this many more may reuse the time. */
const RUN = 8;
const REUSES = 256;

let time = 0;
let run = 0;
let reuses = 0;
let expiring = false;

function expire(): void {
  reuses = run = 0;
  expiring = false;
}

function readTime(): number {
  const now = Date.now();
  run = now === time ? run + 1 : 0;
  time = now;
  if (run >= RUN) {
    reuses = REUSES;
    // Fake timers replace queueMicrotask, but not promises.
    if (!expiring) void Promise.resolve().then(expire);
    expiring = true;
  }
  return now;
}

export function recentTime(): number {
  if (reuses === 0) return readTime();
  reuses--;
  return time;
}
