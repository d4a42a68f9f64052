// What Check answers, for any source. It is plain data, so a worker can post it.
import { type Cipher, cipherTitle, type Word } from '../../ciphers/cipher';
import type { Place } from './match/series';
import type { Run } from './model/tracks';

export interface Mistake {
  name: string;
  /** What is wrong, and what is right. */
  detail: string;
  /** What a simulation showed of it. Without this, the model was recomputed with the mistake. */
  shown?: string;
}

/** A value of the user's beside the reference model's, both in the order in which it was shown. */
export interface Row {
  place: Place;
  /** "the state after round 17" */
  title: string;
  step: number;
  value: bigint;
  /** Missing if it has unknown or unreadable digits. */
  theirs?: bigint;
}

export const isWrong = ({ value, theirs }: Row): boolean => value !== theirs;

/** A series beside the track of the model that it follows. */
export interface List {
  /** The series' own. */
  name: string;
  kind: 'states' | 'keys' | 'register' | 'stage' | 'term' | 'output';
  summary: string;
  words: Word[];
  rows: Row[];
  /** False if nothing ties it to a round, so that it is only taken to start at the first. */
  placed: boolean;
}

export interface FirstWrong {
  /** Whichever is to blame. */
  part: 'state' | 'key';
  /** An index into the Rounds tab. `stepName` gives its number. */
  step: number;
  /** The stage inside the round, if the values show it. */
  stage?: string;
}

export interface Verdict {
  verdict: 'right' | 'wrong' | 'unknown';
  /** The cipher that it was judged as. */
  cipher: Cipher;
  /** Nothing says that it is this cipher. */
  guessed?: boolean;
  /** One sentence or two that stand first. */
  headline: string;
  /** Where to look, or what to show next. */
  advice?: string;
  /**
   * Missing if only the output shows the fault, and no known mistake gives that. In an unknown verdict,
   * it holds if the inputs or the cipher are those that were assumed.
   */
  firstWrong?: FirstWrong;
  /** Which of the subject's runs is the first wrong one. */
  wrongRun?: number;
  /** What gives all the values when the cipher is recomputed with it. Several act together. */
  mistakes: Mistake[];
  /** The first wrong one comes first. */
  lists: List[];
  /** Anything that was assumed or left out. */
  notes: string[];
  /** Set if the source has another cipher, key or block than was asked about. `text` says so. */
  own?: { text: string; cipher: Cipher; run: Run };
}

/** Takes back an accusation for which there is too little. */
export const undecided = (verdict: Verdict, headline: string, advice: string): Verdict => ({
  ...verdict,
  verdict: 'unknown',
  headline,
  advice,
  firstWrong: undefined,
  lists: [],
});

/** For a reader who has not said which cipher it is. */
export const headlineWithCipher = ({ headline, cipher, guessed }: Verdict): string =>
  guessed || headline.includes(cipherTitle(cipher))
    ? headline
    : `${cipherTitle(cipher)}: ${headline}`;
