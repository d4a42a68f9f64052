// Finds the word of a file that a node of Verilator's tree stands for. The tree tells where things
// start, but not where they end.
import { type CodeWord, wordsOf } from '../../web/designs/sources';
import type { Span } from '../../web/engine/sourceMap';
import type { TreeNode } from './tree';

/** Words are known by their number. */
export class Words {
  private readonly words: CodeWord[];
  /** The numbers of the words on each line. */
  private readonly lines = new Map<number, number[]>();

  constructor(text: string) {
    this.words = wordsOf(text);
    this.words.forEach(({ line }, word) =>
      this.lines.set(line, [...(this.lines.get(line) ?? []), word]),
    );
  }

  textOf(word: number): string | undefined {
    return this.words[word]?.text;
  }

  /**
   * The word on the node's line, with this text if one is given. It is the first from the node's
   * column on, since Verilator counts columns after it has taken comments out.
   */
  at({ loc }: TreeNode, text?: string): number | undefined {
    const [, line = 0, column = 0] = loc.split(/[,:]/).map(Number);
    const fitting = this.lines.get(line)?.filter((word) => !text || this.textOf(word) === text);
    return fitting?.find((word) => (this.words[word]?.column ?? 0) >= column) ?? fitting?.at(-1);
  }

  /** The nearest word with this text, going by `step` from `start`. */
  seek(text: string, start: number, step: 1 | -1 = 1): number | undefined {
    for (let word = start; this.words[word]; word += step) {
      if (this.textOf(word) === text) return word;
    }
    return undefined;
  }

  /** From a `begin` to its `end`. */
  block(begin: number): Span<number> {
    let [word, depth] = [begin, 1];
    while (depth && this.words[++word]) {
      depth += Number(this.textOf(word) === 'begin') - Number(this.textOf(word) === 'end');
    }
    return [begin, word];
  }

  /** The code that the preprocessor took out, with the directives round it. */
  dropped(keptLines: Set<number>): Span<number>[] {
    const spans: Span<number>[] = [];
    let directive: number | undefined;
    let open: Span<number> | undefined;
    for (const [line, words] of this.lines) {
      const [first = 0, last = first] = [words[0], words.at(-1)];
      const { text = '', isDirective } = this.words[first] ?? {};
      if (keptLines.has(line)) directive = open = undefined;
      else if (isDirective && /^(ifn?def|elsif|else|endif)$/.test(text)) {
        if (open) open[1] = last;
        [directive, open] = [first, undefined];
      } else if (open) open[1] = last;
      else if (directive !== undefined && !isDirective) {
        spans.push((open = [directive, last]));
      }
    }
    return spans;
  }
}
