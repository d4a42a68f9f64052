// The modes that Compare can put to work, and the jobs that they do.
import { isBlockMode } from '../../../ciphers/bytes/byteMessage';
import type { Cipher } from '../../../ciphers/cipher';
import { type ByteMode, type Mode, modes } from '../../../ciphers/message';

export const workModes = [...modes, 'cmac', 'ctr-cmac'] as const satisfies ByteMode[];
export type WorkMode = (typeof workModes)[number];

/** The mode in which a block cipher does each job. */
export const jobModes = {
  secret: 'ctr',
  authenticate: 'cmac',
  both: 'ctr-cmac',
} as const satisfies Record<string, WorkMode>;

export type JobId = keyof typeof jobModes;
export const jobIds = Object.keys(jobModes) as JobId[];
export const usualJob: JobId = 'both';

/** Nothing for ECB and CBC, which are asked for by name. */
export const jobOf = (mode: WorkMode): JobId | undefined =>
  jobIds.find((job) => jobModes[job] === mode);

/** A cipher that has a mode of its own does every job in that. */
export const modeOn = ({ aead }: Cipher, mode: WorkMode): ByteMode =>
  aead && jobOf(mode) ? 'aead' : mode;

/** For the views that follow block after block: the mode in which the text goes through the core. */
export const blockModeOf = (mode: WorkMode): Mode =>
  isBlockMode(mode) ? mode : mode === 'cmac' ? 'cbc' : 'ctr';
