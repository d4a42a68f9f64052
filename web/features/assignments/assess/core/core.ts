// The verdict on a whole cipher: the workbench's, held to what the assignment asks.
import { at } from '../../../../lib/arrays';
import type { Yosys } from '../../../../synthesis/tool/yosys';
import type { TriedBuild } from '../../../build/build';
import type { Project } from '../../../build/project';
import { isBlankProtocol } from '../../../build/protocol/language/parse';
import { protocolFile } from '../../../build/protocol/language/protocol';
import type { Rtl } from '../../../build/stages';
import { arithmeticFinding, type Finding } from '../../../build/verdict/arithmetic';
import { offerOf, plainRun } from '../../../build/verdict/attempts';
import type { Bench } from '../../../build/verdict/bench';
import type { AssessOptions } from '../../assessment';
import type { CoreCheck } from '../../assignment';
import { type Judged, type Said, sentences, unbuilt } from '../judged';
import { buildFor, type Built } from './build';
import { confirmed } from './right';
import { brokenRule, otherCipher, shortfall, turnedRound } from './rules';
import { wrongCore } from './wrong';

/** The workbench's advice is to change the protocol, which is not the student's to change. */
function unsuitedPorts({ top, circuit }: Rtl, { problems }: TriedBuild): Said {
  const faults = problems.filter(({ place }) => place?.file === protocolFile);
  return {
    verdict: 'wrong',
    headline: circuit.clock
      ? `\`${top}\` does not have the ports that the task asks for.`
      : `\`${top}\` has no flip-flops yet, or not the ports that the task asks for.`,
    advice: sentences(
      ...new Set(faults.map(({ message }) => message)),
      'Keep the names, directions and widths of the ports as they are in the starter.',
    ),
  };
}

/** The code builds, but there is no way to run it as the cipher. */
function undriven(rtl: Rtl, build: TriedBuild, check: CoreCheck): Said {
  if (!isBlankProtocol(check.protocol)) return unsuitedPorts(rtl, build);
  const error = build.problems.find(({ severity }) => severity === 'error');
  if (error?.place?.file === protocolFile) return unbuilt(build);
  return {
    verdict: error ? 'wrong' : 'unknown',
    headline: error?.message ?? `No way was found to drive \`${rtl.top}\` as the cipher.`,
    advice:
      'If this is the core and its ports are narrow or unusual, write a protocol that says how to drive it.',
  };
}

/** It knows the published vector, though not the cipher. */
function knowsVector(bench: Bench): boolean {
  const { model, directions } = bench;
  if (!model.vector) return false;
  const { key, plaintext, ciphertext } = model.vector;
  const decrypt = at(directions, 0);
  const offer = offerOf(model, { key, decrypt, block: decrypt ? ciphertext : plaintext });
  return bench.firstFailing([{ offers: [offer] }]) < 0;
}

function notRight(bench: Bench, finding: Finding): Said {
  const { project, fit } = bench;
  const isTable = !fit.confirmed && knowsVector(bench);
  // Build doubts a core that shows no sign of the cipher, as it may have been driven wrongly.
  const isDrivenRightly = !isBlankProtocol(project.protocol) || !fit.adapted || isTable;
  const { verdict, headline, advice, notes, failure } = finding;
  if (verdict === 'unknown' && !isDrivenRightly) return { verdict, headline, advice, notes };
  const { inspection } = failure ?? {};
  const sure =
    verdict === 'unknown' && inspection ? arithmeticFinding(bench, inspection, true) : finding;
  const said = wrongCore(bench, sure);
  if (!isTable || sure.firstWrong?.step) return { ...said, ...turnedRound(bench) };
  const { model, seed } = bench;
  const underItsKey = offerOf(model, { ...plainRun(bench, seed), key: model.vector?.key ?? 0n });
  if (bench.firstFailing([{ offers: [underItsKey] }]) < 0)
    return {
      ...said,
      headline: 'It is right under the published vector’s key, but not under a fresh one.',
    };
  return {
    ...said,
    headline: 'It gives the published vector’s answer, but not that of a fresh key and block.',
    advice: sentences(
      'Keys and blocks are drawn afresh, so the core must compute the cipher.',
      said.advice,
    ),
  };
}

async function verdictOn(
  yosys: Yosys,
  rtl: Rtl,
  { build, project }: Built,
  check: CoreCheck,
  signal?: AbortSignal,
): Promise<Omit<Judged, 'problems'>> {
  const { trial, verdict } = build;
  const showsCipher = trial?.bench.fit.confirmed || (verdict?.firstWrong?.step ?? 0) > 0;
  const other = showsCipher ? undefined : otherCipher(rtl, project);
  if (!trial || !verdict) return other ?? undriven(rtl, build, check);
  const { bench, failure } = trial;
  const broken = other ?? brokenRule(bench, check);
  if (broken) return broken;
  if (verdict.verdict !== 'right') return notRight(bench, { ...verdict, failure });
  return (
    shortfall(bench, check) ??
    confirmed(yosys, bench, build.design ?? bench.design, verdict, signal)
  );
}

export async function judgeCore(
  yosys: Yosys,
  check: CoreCheck,
  given: Project,
  options: AssessOptions,
): Promise<Judged> {
  const built = await buildFor(yosys, check, given, options);
  const { build, notes, choices } = built;
  const { rtl } = build;
  if (!rtl) return unbuilt(build, check.top);
  const said = await verdictOn(yosys, rtl, built, check, options.signal);
  const problems = isBlankProtocol(check.protocol)
    ? build.problems
    : build.problems.filter(({ place }) => place?.file !== protocolFile);
  return { ...said, notes: [...(said.notes ?? []), ...notes], choices, problems, rtl };
}
