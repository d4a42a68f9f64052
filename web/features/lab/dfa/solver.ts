// From right and faulty ciphertexts to the key. It sees nothing else but one known pair.
import { sum } from 'd3-array';
import type { Cipher } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import { at, range } from '../../../lib/arrays';
import { mask } from '../../../lib/bits';
import type { Attack, Stage } from './attack';
import { attackOn, judgeFor, roundKeysOf } from './attacks';
import {
  type Analysis,
  type Evidence,
  type FaultyPair,
  type Finding,
  type KnownPair,
  type RoundKey,
  searchedBits,
} from './evidence';
import { Poll } from './poll';

/** The search for one round key, under the best guesses at those that follow it. */
interface Level {
  later: bigint[];
  stage: Stage;
  polls: Poll[];
  /** It has seen so many of the faults. */
  seen: number;
}

const wrongIn = ({ right, faulty }: FaultyPair): bigint | undefined =>
  faulty === right ? undefined : faulty;

/** Every way to take one value from each list. */
const choicesFrom = (lists: number[][]): number[][] =>
  lists.reduce<number[][]>(
    (choices, list) => choices.flatMap((chosen) => list.map((value) => [...chosen, value])),
    [[]],
  );

export class Solver {
  readonly analysis: Analysis = { findings: [] };
  private readonly attack: Attack;
  private readonly faults: FaultyPair[] = [];
  private readonly levels: Level[] = [];
  private readonly usable = new Set<number>();
  private readonly tried = new Set<string>();

  constructor(
    private readonly cipher: Cipher,
    private readonly known: KnownPair,
  ) {
    this.attack = attackOn(cipher);
  }

  /** Faults that come after the key is found are left out. */
  add(faults: FaultyPair[]): Analysis {
    for (const fault of faults) if (this.analysis.key === undefined) this.take(fault);
    return this.analysis;
  }

  private take(fault: FaultyPair): void {
    const { analysis, attack, cipher } = this;
    const index = this.faults.push(fault) - 1;
    const levels = this.countVotes();
    const level = at(levels, levels.length - 1);
    const found = sum(attack.gains.slice(0, levels.length));
    const open = sum(level.polls, ({ leaders }) =>
      leaders ? Math.log2(leaders.length) : attack.partBits,
    );
    const bitsLeft = cipher.keyBits - found + Math.min(open, at(attack.gains, levels.length - 1));
    const use = this.usable.has(index) ? 'usable' : 'unusable';
    const finding: Finding = {
      use: wrongIn(fault) === undefined ? 'silent' : use,
      bitsLeft,
      roundKeys: range(attack.gains.length).map((depth) => this.roundKeyOf(levels[depth])),
    };
    analysis.findings.push(finding);
    analysis.sought = {
      depth: levels.length - 1,
      parts: range(attack.parts).filter((part) => level.polls[part]?.leaders?.length !== 1),
    };
    if (levels.length < attack.gains.length || bitsLeft > searchedBits || open > searchedBits)
      return;
    const key = this.search(level);
    if (key !== undefined) this.conclude(key, finding);
  }

  /** Brings the levels up to date, as far as the first whose round key is still open. */
  private countVotes(): Level[] {
    const later: bigint[] = [];
    for (let depth = 0; ; depth++) {
      const level = this.levelUnder([...later]);
      for (; level.seen < this.faults.length; level.seen++) {
        const fault = at(this.faults, level.seen);
        const faulty = wrongIn(fault);
        for (const clue of faulty === undefined ? [] : level.stage.clues(fault.right, faulty)) {
          at(level.polls, clue.part).add(clue);
          this.usable.add(level.seen);
        }
      }
      const isSettled = level.polls.every(({ leaders }) => leaders?.length === 1);
      if (!isSettled || depth + 1 === this.attack.gains.length)
        return this.levels.slice(0, depth + 1);
      later.push(this.roundKeyOf(level).value);
    }
  }

  /** If a later round key has changed, all faults vote again. */
  private levelUnder(later: bigint[]): Level {
    const level = this.levels[later.length];
    if (level?.later.every((key, depth) => key === later[depth])) return level;
    const stage = this.attack.stage(later);
    const polls = range(this.attack.parts).map((part) => new Poll(stage.open?.(part)));
    return (this.levels[later.length] = { later, stage, polls, seen: 0 });
  }

  private roundKeyOf(level?: Level): RoundKey {
    if (!level) return { known: 0n, value: 0n };
    const partMask = -1 >>> (32 - this.attack.partBits);
    const { known, value } = level.stage.join(
      level.polls.map(({ leaders }) => leaders?.[0] ?? 0),
      level.polls.map(({ agreed }) => agreed & partMask),
    );
    return { known, value: value & known };
  }

  /** Encrypts the known plaintext under each candidate. */
  private search({ later, stage, polls }: Level): bigint | undefined {
    const { attack, known, tried } = this;
    const { crypt } = modelOf(this.cipher);
    const lists = polls.map(({ leaders }) => leaders ?? range(2 ** attack.partBits));
    for (const values of choicesFrom(lists)) {
      const name = [...later, ...values].join();
      if (tried.has(name)) continue;
      tried.add(name);
      const key = attack
        .keysFrom([...later, stage.join(values, values).value])
        .find((each) => crypt(each, known.plaintext, false) === known.ciphertext);
      if (key !== undefined) return key;
    }
    return undefined;
  }

  /** The confirmed key also shows which faults told the truth. */
  private conclude(key: bigint, last: Finding): void {
    const { analysis, attack, cipher } = this;
    const known = mask(attack.parts * attack.partBits);
    analysis.key = key;
    analysis.sought = undefined;
    last.searched = last.bitsLeft;
    last.bitsLeft = 0;
    last.roundKeys = roundKeysOf(cipher, key, attack).map((value) => ({ known, value }));
    const judge = judgeFor(cipher, key);
    analysis.findings.forEach((finding, index) => {
      const fault = at(this.faults, index);
      const faulty = wrongIn(fault);
      if (faulty === undefined) return;
      const verdicts = judge(fault.right, faulty);
      if (verdicts.some(({ clues, areTrue }) => clues.length && areTrue)) finding.use = 'usable';
      else finding.use = verdicts.every(({ areTrue }) => areTrue) ? 'unusable' : 'misleading';
    });
  }
}

export const analyse = ({ cipher, known, faults }: Evidence): Analysis =>
  new Solver(cipher, known).add(faults);
