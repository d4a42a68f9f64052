// Yosys as WebAssembly, the same for the page and the command line.

export type Files = Record<string, string | Uint8Array>;

export interface YosysJob {
  script: string;
  /** By path, with `/` between folders. Yosys can reach nothing else. */
  files: Files;
  /** After this it is stopped. */
  seconds: number;
  /** Stops it at once, and rejects. */
  signal?: AbortSignal;
}

export interface YosysResult {
  /** `refused` means that Yosys reported an error, and `crashed` that it trapped or ran out of memory. */
  end: 'done' | 'refused' | 'crashed' | 'late';
  log: string;
  /** Those that it wrote. */
  files: Record<string, Uint8Array>;
}

/** Takes one job after another, on a thread of its own. */
export type Yosys = (job: YosysJob) => Promise<YosysResult>;
