import { errorText } from '../../../lib/errors';
import { count } from '../../../lib/text';
import type { Grader } from './grader';

type LimitTo = (seconds: number, what: string) => void;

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
      if (!isOver) timer = setTimeout(() => stop(late), 1000 * seconds);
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
