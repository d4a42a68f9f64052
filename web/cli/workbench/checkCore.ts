// `check` on HDL.
import type { Cipher } from '../../ciphers/cipher';
import { modelOf } from '../../ciphers/models';
import type { Case } from '../../engine/case';
import { buildCore } from '../../features/build/build';
import type { Proof } from '../../features/build/prove/proof';
import type { BuildOptions, CoreVerdict } from '../../features/build/stages';
import { toHex } from '../../lib/bits';
import { ciphersNamed } from '../../ciphers/models';
import { type CheckOptions, toldBy } from '../checkOptions';
import { placeText } from '../output';
import { printVerdict } from '../printVerdict';
import { buildSources, type Built, type SourceOptions } from './sources';

export interface CheckCoreOptions extends CheckOptions, SourceOptions {
  prove?: boolean;
  proveSeconds?: number;
}

/** The key and block of the options, read once the core's cipher is known. */
function givenBy(options: CheckOptions): BuildOptions['given'] {
  if (options.key === undefined && options.block === undefined) return undefined;
  // What suits no cipher is refused before the build.
  toldBy(options, ciphersNamed(options.cipher));
  return (cipher) => {
    const model = modelOf(cipher);
    const { key, block } = toldBy(options, [model])(model) ?? {};
    return { key: key ?? model.vector?.key ?? 0n, block: block ?? model.vector?.plaintext ?? 0n };
  };
}

async function proofOf(built: Built, seconds?: number): Promise<Proof | undefined> {
  const { yosys, fit, design, verdict } = built;
  if (!fit || !design || verdict?.verdict === 'wrong') return undefined;
  const { proveCore } = await import('../../features/build/prove/prove');
  return proveCore(yosys, fit, design, seconds);
}

/** The proof's failing block is tried too, which gives its first wrong round and line. */
async function refutation(
  { yosys, project }: Built,
  sampled: CoreVerdict,
  { statement, failing }: Proof & { status: 'refuted' },
): Promise<CoreVerdict> {
  const given = { key: failing.key, block: failing.blocks.at(-1) ?? 0n };
  const { verdict } = await buildCore(yosys, project, {
    seed: sampled.tried.seed,
    given: () => given,
  });
  return verdict?.verdict === 'wrong'
    ? { ...verdict, notes: [statement, ...verdict.notes] }
    : { ...sampled, verdict: 'wrong', headline: statement, advice: undefined, failing };
}

const caseInHex = (
  { key, blocks, decrypt }: Case,
  cipher: Cipher,
): { key: string; blocks: string[]; decrypt: boolean } => ({
  key: toHex(key, cipher.keyBits),
  blocks: blocks.map((block) => toHex(block, cipher.blockBits)),
  decrypt,
});

export const cyclesLine = ({
  latency,
  perBlock,
  dependsOnData,
}: NonNullable<CoreVerdict['cycles']>): string =>
  `Simulated cycles: latency ${latency}, per block ${perBlock}${dependsOnData ? ', depending on the data' : ''}`;

export async function checkCore(paths: string[], options: CheckCoreOptions): Promise<void> {
  const built = await buildSources(paths, options, givenBy(options));
  if (!built?.verdict) return;
  const proof = options.prove ? await proofOf(built, options.proveSeconds) : undefined;
  const verdict =
    proof?.status === 'refuted' ? await refutation(built, built.verdict, proof) : built.verdict;

  const { rtl, fit, draft, onDisk } = built;
  const { fault, cycles, tried, cipher } = verdict;
  const place = fault?.place && onDisk(fault.place);
  const failing = verdict.failing && caseInHex(verdict.failing, cipher);
  const findings = (fit?.findings ?? []).map(([role, finding]) => `\n  ${role}: ${finding}`);
  const lines = [
    place && `${placeText(place)}: The first wrong value comes from here.`,
    failing &&
      `Failing ${failing.decrypt ? 'decryption' : 'input'}: key ${failing.key}, block ${failing.blocks.join(', then ')}`,
    proof?.status !== 'refuted' && proof?.statement,
  ];
  const details = [
    `\nTop: ${rtl.top}${findings.join('')}`,
    cycles && cyclesLine(cycles),
    tried.blocks > 0 && `To try the same blocks again, add --seed ${tried.seed}.`,
    draft && `\nHere is a draft. Complete it in a file, and give that with --protocol.\n\n${draft}`,
  ];
  const located = fault && {
    signal: fault.signal,
    cycle: fault.cycle,
    bits: fault.bits,
    file: place?.file,
    line: place?.line,
  };
  await printVerdict(verdict, options.json, {
    lines: lines.filter((line) => typeof line === 'string'),
    details: details.filter((line) => typeof line === 'string'),
    firstWrong: located,
    fields: {
      cycles: cycles ?? null,
      proved: options.prove ? proof?.status === 'proved' : null,
      proof: proof ? { status: proof.status, statement: proof.statement } : null,
      top: rtl.top,
      protocol: draft ?? fit?.protocol ?? null,
      tried,
      failing: failing ?? null,
      // The line can be known where the round is not.
      fault: located ?? null,
    },
  });
}
