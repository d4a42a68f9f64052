// What is open and what was made. It is held in memory, and is neither sent nor stored.
import { create } from 'zustand';
import { errorText } from '../../../lib/errors';
import type { Challenge, ChallengeKind } from './format';

export interface Opened {
  /** Tells it from whatever was open before. */
  serial: number;
  name: string;
  file: Blob;
  challenge: Challenge;
  sample?: ChallengeKind;
}

export interface MadeChallenge extends Opened {
  key: bigint;
  /** All that the teacher had chosen, to tell when the file is out of date. */
  choices: string;
}

export const useChallenges = create<{
  opened?: Opened;
  /** The name of a file that is being read. */
  reading?: string;
  problem?: string;
  made?: MadeChallenge;
  /** What a teacher has typed. */
  title: string;
  keyText: string;
}>(() => ({ title: '', keyText: '' }));

let serial = 0;

export async function openedFrom(file: Blob, name: string): Promise<Opened> {
  const { readChallenge } = await import('./readChallenge');
  return { name, file, challenge: await readChallenge(file, name), serial: ++serial };
}

let latest: File | undefined;

export function show(opened: Opened): void {
  latest = undefined;
  useChallenges.setState({ opened, reading: undefined, problem: undefined });
}

/** A bad file leaves the present challenge in place. */
export async function openFile(file: File): Promise<void> {
  latest = file;
  useChallenges.setState({ reading: file.name, problem: undefined });
  const news = await openedFrom(file, file.name).then(
    (opened) => ({ opened }),
    (error: unknown) => ({ problem: errorText(error) }),
  );
  if (latest === file) useChallenges.setState({ ...news, reading: undefined });
}
