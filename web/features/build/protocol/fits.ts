// The way into this folder: from a core with any ports to the ways in which it runs as a cipher.
import { cipherTitle, factsOf } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { quoted } from '../../../lib/text';
import type { Circuit } from '../../../netlist/circuit';
import type { Problem } from '../problem';
import type { Project } from '../project';
import type { Fit, Rtl } from '../stages';
import { adapt, decryptsUnder, portsUnder } from './adapter/adapter';
import { type Clues, cluesIn } from './clues';
import { contractFits, hasContract } from './contract';
import { Bench } from './discover/bench';
import { draftFor } from './discover/draft';
import { discoverParallel } from './discover/parallel';
import { resetsOf } from './discover/resets';
import { discoverSerial, serialCiphers } from './discover/serial';
import { wiringsOf } from './discover/wirings';
import { protocolFindings } from './findings';
import type { Found } from './found';
import { tryProtocol } from './given';
import { misfitsOf } from './language/layout';
import { isBlankProtocol, parseProtocol, protocolProblem } from './language/parse';
import { printProtocol } from './language/print';
import { pinsOf } from './language/protocol';
import { warningsOn } from './warnings';

/** With more inputs or outputs than this, a core needs a protocol. */
const mostPorts = 64;

export interface Fitting {
  /** The likeliest first. There is only one if it is confirmed. */
  fits: Fit[];
  /** Without any fit: those that only widths speak for. They count if the core's inner values bear one out. */
  hunches?: Fit[];
  problems: Problem[];
  /** A protocol to start from, if the core seems to need one. */
  draft?: string;
}

function fitting(core: Circuit, found: Found[], text?: string): Fitting {
  const fits = found.map(({ cipher, protocol, ...rest }): Fit => {
    let circuit: Circuit | undefined;
    return {
      ...rest,
      cipher: factsOf(cipher),
      protocol: text ?? printProtocol(protocol),
      findings: protocolFindings(protocol),
      // Most guesses are never run.
      get circuit() {
        return (circuit ??= adapt(core, cipher, protocol));
      },
      adapted: true,
      ports: portsUnder(protocol, cipher),
      decrypts: decryptsUnder(protocol) || Boolean(rest.onlyDecrypts),
    };
  });
  return found[0]?.isHunch ? { fits: [], hunches: fits, problems: [] } : { fits, problems: [] };
}

function underProtocol(core: Circuit, text: string, clues: Clues): Fitting {
  const pins = pinsOf(core);
  const { protocol, problems } = parseProtocol(text, pins);
  if (!protocol) return { fits: [], problems };
  const misfits = clues.ciphers.map((cipher) => misfitsOf(protocol, pins, cipher));
  const suited = clues.ciphers.filter((_, index) => !at(misfits, index).length);
  if (suited.length) return fitting(core, tryProtocol(core, protocol, suited, clues), text);
  const nearest = misfits.reduce((best, each) => (each.length < best.length ? each : best));
  const advice =
    'Name a part of a port as in key[127:0], join ports as in {x, y}, or choose another cipher.';
  return {
    fits: [],
    problems: nearest.map(({ message, line }) => protocolProblem(message, line, advice)),
  };
}

function discovered(core: Circuit, clues: Clues): Fitting {
  if (Object.keys(core.inputs).length > mostPorts || Object.keys(core.outputs).length > mostPorts)
    return fitting(core, []);
  const bench = new Bench(core);
  const resets = resetsOf(core, bench.pins);
  const wirings = wiringsOf(bench.pins, clues.ciphers);
  const parallel = wirings.length ? discoverParallel(bench, wirings, resets, clues) : [];
  // Ports of one word may happen to suit a smaller cipher as a whole.
  const [[guess], [named]] = [parallel, serialCiphers(bench, clues)];
  const mayBeWider =
    guess &&
    named &&
    !guess.confirmed &&
    named.blockBits > guess.cipher.blockBits &&
    clues.mentions(named) > clues.mentions(guess.cipher);
  const found =
    guess && !guess.isHunch && !mayBeWider ? parallel : discoverSerial(bench, resets, clues);
  if (found.length)
    return {
      ...fitting(core, found),
      problems: warningsOn(at(found, 0), bench),
    };
  const draft = draftFor(bench, resets, clues);
  const problem: Problem = {
    severity: 'warning',
    message:
      'This core seems to take its inputs word by word, and no way that was tried gave a known answer.',
    advice: 'It needs a protocol. There is a draft to start from.',
  };
  return draft
    ? { ...fitting(core, parallel), problems: [problem], draft }
    : fitting(core, parallel);
}

/** With no fit and no problem, the core is plain logic that is no cipher. */
export function fitsOf(rtl: Rtl, project: Project): Fitting {
  const { circuit } = rtl;
  const clues = cluesIn(rtl, project);
  const refusal = (message: string, advice: string): Fitting => ({
    fits: [],
    problems: [{ severity: 'error', message, advice }],
  });
  if (!clues.ciphers.length)
    return refusal(
      `There is no cipher ${quoted(project.cipher ?? '')}.`,
      `The ciphers are ${models.map(({ name }) => name).join(', ')}.`,
    );
  if (!isBlankProtocol(project.protocol))
    return underProtocol(circuit, project.protocol ?? '', clues);
  const found = hasContract(pinsOf(circuit))
    ? { fits: contractFits(rtl, project, clues), problems: [] }
    : discovered(circuit, clues);
  if (found.fits.length || found.problems.length || !project.cipher) return found;
  const cipher = at(clues.ciphers, 0);
  return refusal(
    `The ports of ${rtl.top} do not suit ${cipherTitle(cipher)}, whose block has ${cipher.blockBits} bits and whose key has ${cipher.keyBits}.`,
    'Choose another cipher or another top, or write a protocol.',
  );
}
