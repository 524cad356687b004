// What the Find view learns from the ids of a text.
import { type Form, type Match, format, inspect } from 'uuidkit/tools';
import { refusal } from './form.ts';
import { grouped, kindName } from './words.ts';

const MOST_IDS = 5_000_000;
const MOST_REPEATS = 10;
const DAY = 86_400_000;

interface KindCount {
  total: number;
  distinct: number;
  first: string;
}

export class Survey {
  total = 0;
  /** Each id once, in order of appearance. */
  readonly ids: string[] = [];
  readonly kinds = new Map<string, KindCount>();
  /** How many ids appear more than once, and those that appear most. */
  repeated = 0;
  readonly commonest = new Map<string, { count: number; form: Form }>();
  /** Of each distinct id that has one time which is not in doubt. */
  readonly times: number[] = [];
  earliest = Infinity;
  latest = -Infinity;
  doubtful = 0;

  // One map of millions would stall the page each time it grew.
  readonly #counts = Array.from({ length: 256 }, () => new Map<string, number>());
  // The days that are known to be too early, in no doubt, and too late.
  #lastEarly = -Infinity;
  #firstSound = Infinity;
  #lastSound = -Infinity;
  #firstLate = Infinity;
  #toBeat = 1;

  add(match: Match): void {
    const { id, kinds, time } = match;
    const name = kinds.length > 1 ? 'two readings' : kindName(kinds[0]);
    const kind = this.kinds.get(name) ?? {
      total: 0,
      distinct: 0,
      first: format(id, { form: match.form }),
    };
    if (kind.total++ === 0) this.kinds.set(name, kind);
    this.total++;
    const counts = this.#counts[(id.charCodeAt(7) * 16 + id.charCodeAt(35)) & 255];
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    if (count > 1) return this.#addRepeat(match, count);
    kind.distinct++;
    if (this.ids.push(id) > MOST_IDS)
      throw refusal(
        'text',
        `it has over ${grouped(MOST_IDS)} different ids; use the command, uuidkit stats`,
      );
    if (time !== undefined) this.#addTime(match, time);
  }

  #addRepeat({ id, form }: Match, count: number): void {
    if (count === 2) this.repeated++;
    if (count <= this.#toBeat) return;
    this.commonest.set(id, { count, form });
    if (this.commonest.size <= MOST_REPEATS) return;
    const [[rarest, least]] = [...this.commonest].sort((a, b) => a[1].count - b[1].count);
    this.commonest.delete(rarest);
    this.#toBeat = least.count;
  }

  /** Asking the library is slow, so each answer also settles the days beyond it. */
  #isDoubted({ id, kinds }: Match, day: number): boolean {
    if (day <= this.#lastEarly || day >= this.#firstLate) return true;
    if (day >= this.#firstSound && day <= this.#lastSound) return false;
    const [{ doubts }] = inspect(id, { fromKind: kinds }).readings;
    if (doubts.includes('early')) this.#lastEarly = day;
    else if (doubts.includes('future')) this.#firstLate = day;
    else {
      this.#firstSound = Math.min(this.#firstSound, day);
      this.#lastSound = Math.max(this.#lastSound, day);
      return false;
    }
    return true;
  }

  /** One absurd time would squeeze the timeline into a bar. */
  #addTime(match: Match, time: number): void {
    if (this.#isDoubted(match, Math.floor(time / DAY))) {
      this.doubtful++;
      return;
    }
    this.times.push(time);
    this.earliest = Math.min(this.earliest, time);
    this.latest = Math.max(this.latest, time);
  }
}
