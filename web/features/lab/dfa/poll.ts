// The candidates for one part of a round key. A fault that only looks usable would rule the right value
// out, so none is ruled out for good: each fault votes, and the candidates are those with most votes.
import type { Clue } from './attack';

/** Beyond this, values with one vote are forgotten, so that useless faults cannot fill the memory. */
const mostValues = 200_000;

export class Poll {
  /** Absent while any value is as good as another. */
  leaders?: number[];
  private readonly votes = new Map<number, number>();
  private most = 0;

  constructor(private readonly open?: number[]) {
    this.leaders = open;
  }

  add(clue: Clue): void {
    const { votes, open } = this;
    if (votes.size > mostValues)
      for (const [value, count] of votes) if (count === 1) votes.delete(value);
    for (const value of open ? open.filter((each) => clue.allows(each)) : clue.values()) {
      const count = (votes.get(value) ?? 0) + 1;
      votes.set(value, count);
      if (count > this.most) [this.most, this.leaders] = [count, [value]];
      else if (count === this.most) this.leaders?.push(value);
    }
  }

  /** The bits on which all candidates agree. */
  get agreed(): number {
    const [first = 0] = this.leaders ?? [];
    return this.leaders?.reduce((bits, value) => bits & ~(value ^ first), -1) ?? 0;
  }
}
