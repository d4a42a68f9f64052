// Browsers limit updates of the history. Safari's limit is the lowest: 100 in 30 s, for a page and
// its frames together. Chromium and Firefox allow 200 in 10 s.

/** `push` makes a step for the Back button. */
export type How = 'push' | 'replace';

/**
 * Each update costs time, and only so much may be owed. So 30 s hold at most 81 updates of a page,
 * and 14 of an embedded one, whose address nobody sees.
 */
const costMs = { page: 500, embedded: 3000 };
const creditMs = { replace: 4000, push: 10_000 };

interface Browser {
  /** Says whether the browser took the update. */
  update: (hash: string, how: How) => boolean;
  isEmbedded: () => boolean;
}

/** Updates go out at once while that is safe. After that they merge, and the last always arrives. */
export class HistoryQueue {
  /** For the present entry of the history, and for a new one after it. */
  private waiting: Partial<Record<How, string>> = {};
  private paidUntil = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly browser: Browser) {}

  add(hash: string, how: How): void {
    this.waiting[this.waiting.push ? 'push' : how] = hash;
    this.send(creditMs[how]);
  }

  /** For when the address bar is about to be read or left. */
  hurry(): void {
    this.send(creditMs.push);
  }

  /** Gives up what waits, and returns the last of it. */
  drop(): string | undefined {
    const { push, replace } = this.waiting;
    this.waiting = {};
    return push ?? replace;
  }

  private send(credit: number): void {
    clearTimeout(this.timer);
    const cost = costMs[this.browser.isEmbedded() ? 'embedded' : 'page'];
    for (const how of ['replace', 'push'] as const) {
      const hash = this.waiting[how];
      if (!hash) continue;
      const now = performance.now();
      const affordable = this.paidUntil - now <= credit;
      if (affordable) this.paidUntil = Math.max(this.paidUntil, now) + cost;
      if (!affordable || !this.browser.update(hash, how)) {
        const again = creditMs[this.waiting.push ? 'push' : 'replace'];
        const wait = affordable ? cost : this.paidUntil - now - again;
        this.timer = setTimeout(() => this.send(again), Math.ceil(wait));
        return;
      }
      this.waiting[how] = undefined;
    }
  }
}
