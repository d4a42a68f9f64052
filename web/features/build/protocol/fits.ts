// The way into this folder: from a core with any ports to the ways in which it runs as a cipher.
import { cipherTitle, factsOf } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { designs } from '../../../designs/catalogue';
import { at } from '../../../lib/arrays';
import { quoted } from '../../../lib/text';
import type { Circuit } from '../../../netlist/circuit';
import type { Problem } from '../problem';
import type { Project } from '../project';
import type { Fit, Rtl } from '../stages';
import { adapt, decryptsUnder, portsUnder } from './adapter/adapter';
import { type Clues, cluesIn } from './clues';
import { contractFits, hasContract } from './contract';
import { discoverMasked } from './discover/masked';
import { namedLevel } from './discover/names';
import { discoverPlain } from './discover/plain';
import { protocolFindings } from './findings';
import type { Found } from './found';
import { tryProtocol } from './given';
import { misfitsOf } from './language/layout';
import { isBlankProtocol, parseProtocol, protocolProblem } from './language/parse';
import { printProtocol } from './language/print';
import { type Pins, pinsOf, placeOf, type Protocol } from './language/protocol';
import { alarmsAmong, unmarkedWarnings } from './unmarked';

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
      ports: portsUnder(protocol, pinsOf(core), cipher),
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
  if (suited.length)
    return {
      ...fitting(core, tryProtocol(core, protocol, suited, clues), text),
      problems: unmarkedWarnings(protocol, pins, clues.masks),
    };
  const nearest = misfits.reduce((best, each) => (each.length < best.length ? each : best));
  const advice =
    'Name a part of a port as in key[127:0], join ports as in {x, y}, or choose another cipher.';
  return {
    fits: [],
    problems: nearest.map(({ message, line }) => protocolProblem(message, line, advice)),
  };
}

/** All outputs that are named as alarms, and act at the same level as the first. */
function withAlarm(protocol: Protocol, pins: Pins): Protocol {
  const ports = alarmsAmong(pins);
  if (!ports.length) return protocol;
  const level = namedLevel(at(ports, 0));
  const on = placeOf(...ports.filter((port) => namedLevel(port) === level));
  return { ...protocol, alarm: { on, level } };
}

function discovered(core: Circuit, clues: Clues): Fitting {
  if (Object.keys(core.inputs).length > mostPorts || Object.keys(core.outputs).length > mostPorts)
    return fitting(core, []);
  const plain = discoverPlain(core, clues);
  const { found, problems, draft } =
    discoverMasked(core, clues, plain, (view) => discoverPlain(view, clues)) ?? plain;
  const pins = pinsOf(core);
  const alarmed = found.map((each) => ({ ...each, protocol: withAlarm(each.protocol, pins) }));
  const [best] = alarmed;
  const unmarked = best && !best.isHunch ? unmarkedWarnings(best.protocol, pins, clues.masks) : [];
  return {
    ...fitting(core, alarmed),
    problems: [...problems, ...unmarked],
    ...(draft && { draft }),
  };
}

/** A masked core may have our names, and yet not as many shares on each stream. */
function withOurPorts(rtl: Rtl, project: Project, clues: Clues): Fitting {
  const fits = contractFits(rtl, project, clues);
  const mayBeMasked = clues.masks || 'random_i' in rtl.circuit.inputs;
  const other = !fits[0]?.confirmed && mayBeMasked ? discovered(rtl.circuit, clues) : undefined;
  return other?.fits[0]?.confirmed && other.fits[0].ports.shares ? other : { fits, problems: [] };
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
  // A verdict is on single blocks, which say little of a core that takes whole messages.
  const takesMessages = designs.some(({ top, cipher }) => cipher.aead && top === rtl.top);
  if (takesMessages && !project.cipher) return { fits: [], problems: [] };
  const found = hasContract(pinsOf(circuit))
    ? withOurPorts(rtl, project, clues)
    : discovered(circuit, clues);
  if (found.fits.length || found.problems.length || !project.cipher) return found;
  const cipher = at(clues.ciphers, 0);
  return refusal(
    `The ports of ${rtl.top} do not suit ${cipherTitle(cipher)}, whose block has ${cipher.blockBits} bits and whose key has ${cipher.keyBits}.`,
    'Choose another cipher or another top, or write a protocol.',
  );
}
