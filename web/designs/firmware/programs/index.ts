import type { Cipher } from '../../../ciphers/cipher';
import type { TailoredCipher } from '../tailoring';
import { aesProgram } from './aes';
import { ledProgram } from './led';
import { presentProgram } from './present';
import { simonProgram } from './simon';
import { speckProgram } from './speck';
import { twineProgram } from './twine';

const programs: Record<TailoredCipher, string> = {
  aes128: aesProgram,
  simon96_96: simonProgram,
  speck96_96: speckProgram,
  present80: presentProgram,
  led80: ledProgram,
  twine80: twineProgram,
};

/** The assembly source that a processor runs unless the user edits it. */
export const ownProgram = ({ name }: Cipher): string => programs[name as TailoredCipher];
