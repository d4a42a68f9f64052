/** The files of one run of a recipe, with a Yosys to work on them: native, or as WebAssembly. */
export interface Bench {
  /** Runs the script in a file, and throws if it fails or is late. */
  yosys: (script: string) => Promise<unknown>;
  /** Runs commands of ABC, and gives what it printed. */
  abc: (commands: string) => Promise<string>;
  read: (file: string) => Promise<string>;
  readJson: <T>(file: string) => Promise<T>;
  write: (file: string, contents: string | Uint8Array) => Promise<void>;
}
