// `check` on a log, a VCD or a file of known answers.
import { constants, openAsBlob } from 'node:fs';
import { access, readFile, stat } from 'node:fs/promises';
import { checkText, notAscon } from '../features/check/checkText';
import { kindOf, textOf } from '../features/check/fileKinds';
import type { Given } from '../features/check/given';
import { checkAnyLog } from '../features/check/log/anyLog';
import { checkDump } from '../features/check/vcd/checkDump';
import { readDump } from '../features/check/vcd/dump';
import { InputError } from '../lib/errors';
import { ciphersNamed, modelOf, namesAscon } from '../ciphers/models';
import { type CheckOptions, meantBy, toldBy } from './checkOptions';
import { cannotRead } from './paths';
import { printVerdict } from './printVerdict';

const mostLogBytes = 1_000_000;

async function openFile(path: string): Promise<Blob> {
  const facts = await stat(path).catch(cannotRead(path));
  await access(path, constants.R_OK).catch(cannotRead(path));
  // A pipe cannot be read in slices.
  return facts.isFile()
    ? openAsBlob(path)
    : new Blob([await readFile(path).catch(cannotRead(path))]);
}

export async function checkOutput(path: string, options: CheckOptions): Promise<void> {
  const meant = meantBy(options);
  const named = namesAscon(options.cipher) ? undefined : options.cipher;
  const ciphers = ciphersNamed(named);
  const told = toldBy(options, ciphers);
  const given: Given = {
    ciphers: meant.ciphers?.map(modelOf),
    keyFor: (cipher) => told(cipher)?.key,
  };
  const file = await openFile(path);
  if ((await kindOf(file, path)) === 'dump') {
    const dump = await readDump(file).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
    });
    return printVerdict(checkDump(dump, given), options.json);
  }
  const text = await textOf(file, path);
  const verdict = checkText(text, given, meant, () => {
    if (file.size > mostLogBytes)
      throw new InputError(`${path} is too long for a log. The limit is 1 MB.`);
    const log = checkAnyLog(text, ciphers, told);
    return namesAscon(options.cipher) ? notAscon(log) : log;
  });
  await printVerdict(verdict, options.json);
}
