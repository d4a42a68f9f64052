// What each stage of a build hands to the next.
import type { Cipher } from '../../ciphers/cipher';
import type { Design } from '../../designs/design';
import type { Case } from '../../engine/case';
import type { SourceMap } from '../../engine/sourceMap';
import type { Circuit } from '../../netlist/circuit';
import type { YosysModule } from '../../netlist/yosys';
import type { Files } from '../../synthesis/tool/yosys';
import type { Verdict } from '../check/verdict';
import type { Problem, SourcePlace } from './problem';

/** From `read/`. */
export interface Reading {
  problems: Problem[];
  /** The modules that could be the top, the likeliest first. */
  tops: string[];
  /** Missing after an error. */
  rtl?: Rtl;
}

export interface Rtl {
  top: string;
  /** The top's parameters, with the values that they got. */
  parameters: Record<string, string>;
  /** The project's files that the top needs, each after those that it uses. */
  used: string[];
  /** With these files, these commands leave the elaborated top in Yosys, for a recipe to follow. */
  input: {
    files: Files;
    commands: string[];
    /** The same, but with instances left as modules of their own where that can be done. */
    readApart: string[];
  };
  /** Flat, and not yet lowered to gates. */
  words: YosysModule;
  circuit: Circuit;
  /** The warnings of variables that are logic here, but have only an initial value in a simulator. */
  setOnce: Problem[];
  sourceMap: SourceMap;
  /** The statement that gives a signal's bit its value. */
  driverOf: (signal: string, bit: number) => SourcePlace | undefined;
}

/** From `protocol/`: one way to run a core as a cipher. */
export interface Fit extends Pick<Design, 'keysInRom' | 'programmable'> {
  cipher: Cipher;
  /** As text that the user can correct. It is a comment for a core that has our port contract. */
  protocol: string;
  /** Driven so, the core gave the cipher's right answer. Otherwise it is the best guess. */
  confirmed: boolean;
  /** What was found, for people: "Reset", "rst, active low". */
  findings: [role: string, finding: string][];
  /** Has the ports of the contract. All wires of the core keep their names. */
  circuit: Circuit;
  /** Whether an adapter had to be put round the core for that. */
  adapted: boolean;
  ports: Design['ports'];
  decrypts: boolean;
  /** It has no way to encrypt. */
  onlyDecrypts?: boolean;
  /** From a reset to the first result, or a guess if none came. */
  cycles: number;
  /** The core's key input is not heard, and it always works under this key. */
  fixedKey?: bigint;
}

/** From `verdict/`. Plain data, as Check's verdicts are. */
export interface CoreVerdict extends Verdict {
  /** How many blocks were tried, and the seed of all but the published one. */
  tried: { blocks: number; wrong: number; seed: number };
  /** As the catalogue counts them. Missing if no block was finished. */
  cycles?: { perBlock: number; latency: number; dependsOnData: boolean };
  failing?: Case;
  /** Where the failing case first goes wrong. */
  fault?: { signal: string; bits: number[]; cycle: number; place?: SourcePlace };
}

export type BuildStage = 'reading' | 'fitting' | 'trying';

export interface BuildOptions {
  /** Of the fresh keys, blocks and power-up states. Without one, it is drawn once for all builds of a thread. */
  seed?: number;
  /** Stops the build, which then rejects. */
  signal?: AbortSignal;
  /** Tried before all others, and the one to step through if it goes wrong. */
  given?: (cipher: Cipher) => { key: bigint; block: bigint };
  /**
   * Judges the core in this direction alone, whatever others it has. Without it, the core is judged in
   * all that it is found to have.
   */
  only?: 'encrypt' | 'decrypt';
  /** Called as each stage starts. */
  onStage?: (stage: BuildStage) => void;
}

/** From `build.ts`: all stages, as far as they got. */
export interface Build extends Reading {
  /** A protocol to start from, if the core seems to need one. */
  draft?: string;
  /** Missing for logic that is no cipher. */
  fit?: Fit;
  /** There is one whenever there is `rtl`. Without a fit it is unknown, and its cipher is `guessed`. */
  verdict?: CoreVerdict;
  /** With a fit. It has no probes and no Blob but its circuit, which is enough for a proof. */
  design?: Design;
  /** The same with round probes, source map and words, for `addDesign`. It is made on first call. */
  fullDesign: () => Design | undefined;
}
