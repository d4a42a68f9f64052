import { errorText } from '../../../lib/errors';
import { count } from '../../../lib/text';
import type { Grader } from './grader';

type LimitTo = (seconds: number, what: string) => void;

/** On a busy machine a limit stretches, up to about this factor. */
const mostPatience = 5;

/** A place for a worker, which stays warm for as long as it behaves. */
export class Desk {
  private grader?: Grader;

  constructor(
    private readonly start: () => Promise<Grader>,
    private readonly signal: AbortSignal,
  ) {}

  /** If the work fails or passes its latest limit, the worker is ended and `instead` gets the reason. */
  async run<T>(
    work: (grader: Grader, limitTo: LimitTo) => Promise<T>,
    instead: (reason: string) => T,
  ): Promise<T> {
    const { signal } = this;
    signal.throwIfAborted();
    if (this.grader?.isSpent?.()) this.clear();
    const grader = (this.grader ??= await this.start());
    signal.throwIfAborted();

    let stop: (reason: unknown) => void = () => {};
    const stopped = new Promise<never>((_, reject) => (stop = reject));
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const limitTo: LimitTo = (seconds, what) => {
      clearTimeout(timer);
      const late = new Error(`${what} after ${count(seconds, 'second')}.`);
      const before = grader.cpuSeconds?.() ?? 0;
      // Nobody should fail because the teacher's computer was busy with something else.
      function look(waited: number): void {
        const owed = before + seconds - (grader.cpuSeconds?.() ?? Infinity);
        if (owed < 0.1 * seconds || waited >= mostPatience * seconds) return stop(late);
        timer = setTimeout(look, 1000 * owed, waited + owed);
      }
      if (!isOver) timer = setTimeout(look, 1000 * seconds, seconds);
    };
    signal.addEventListener('abort', stop);
    try {
      return await Promise.race([work(grader, limitTo), stopped]);
    } catch (error) {
      this.clear();
      signal.throwIfAborted();
      return instead(errorText(error));
    } finally {
      isOver = true;
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }

  clear(): void {
    this.grader?.end();
    this.grader = undefined;
  }
}
