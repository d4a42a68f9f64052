// Has Check judge seeded logs of right and of wrong programs, and counts how it does.
import { createHash } from 'node:crypto';
import { models } from '../../../web/ciphers/models';
import { checkLog } from '../../../web/features/check/log/checkLog';
import { printLog } from './printing';
import { bugs, programs } from './programs';

function randomOf(seed) {
  let drawn = 0;
  const bits = (count) =>
    BigInt.asUintN(
      count,
      BigInt(`0x${createHash('sha256').update(`${seed} ${drawn++}`).digest('hex')}`),
    );
  const pick = (items) => items[Number(bits(32)) % items.length];
  return { bits, pick, chance: (share) => Number(bits(32)) < share * 2 ** 32 };
}

/** The first row in which a run differs, or the last if it only goes on too long. */
function firstWrongStep(right, rows) {
  const step = right.findIndex(
    ({ state, key }, i) => state !== rows[i]?.state || key !== rows[i].key,
  );
  return step < 0 && rows.length > right.length ? right.length - 1 : step;
}

/** `planted` is a bug, or true for any. `step` is -1 if the first run is right. */
export function logFor(seed, planted, only) {
  const random = randomOf(seed);
  const { pick, chance, bits } = random;
  const family = pick(['SIMON', 'SIMON', 'SPECK', ...Object.keys(programs)]);
  const cipher = only ?? pick(models.filter((each) => each.family === family));
  const bug = planted === true ? pick(bugs[cipher.family]) : planted;
  const fresh = () => ({ key: bits(cipher.keyBits), block: bits(cipher.blockBits) });
  const { key = 0n, plaintext: block = 0n } = cipher.vector ?? {};
  const page = chance(0.4) ? { key, block } : fresh();
  const ownInputs = chance(0.3);
  const inputs = ownInputs ? Array.from({ length: pick([1, 1, 2, 3]) }, fresh) : [page];
  const runs = inputs.map(({ key, block }) => {
    const [right, rows] = [undefined, bug].map((each) =>
      programs[cipher.family](cipher, key, block, each),
    );
    return { key, block, rows, expected: right.at(-1).state, step: firstWrongStep(right, rows) };
  });
  const question = { cipher, runs: [{ ...page, decrypt: false }] };
  return { ...printLog(random, cipher, runs, ownInputs), question, bug, step: runs[0].step, seed };
}

const about = ({ seed, question, style, bug }, { headline }) =>
  `${seed} ${question.cipher.name} ${style} ${bug ?? ''}: ${headline}`;

export function rightLogs(count, from = 0) {
  const found = { accused: [], undecided: [] };
  for (let seed = from; seed < from + count; seed++) {
    const log = logFor(`right${seed}`);
    const verdict = checkLog(log.text, log.question);
    if (verdict.verdict === 'wrong' || verdict.mistakes.length)
      found.accused.push(about(log, verdict));
    else if (verdict.verdict !== 'right') found.undecided.push(about(log, verdict));
  }
  return found;
}

/**
 * The round is asked for only of logs that hold the evidence for it. Those do not that show only the
 * output, that merely end early, or that are bare numbers of which none is right.
 */
export function wrongLogs(count, from = 0) {
  const found = { ticked: [], misplaced: [], unplaced: [], withRounds: 0 };
  for (let seed = from; seed < from + count; seed++) {
    const log = logFor(`wrong${seed}`, true);
    if (log.step < 0) continue;
    const verdict = checkLog(log.text, log.question);
    if (verdict.verdict === 'right') found.ticked.push(about(log, verdict));
    const onlyEnds = /one round fewer|no last key/.test(log.bug) && !log.hasOutput;
    const isUnmarked = log.style === 'bare' && log.step === 0;
    if (log.style === 'outputOnly' || ((onlyEnds || isUnmarked) && !verdict.firstWrong)) continue;
    found.withRounds++;
    if (verdict.firstWrong?.step !== log.step)
      found[verdict.firstWrong ? 'misplaced' : 'unplaced'].push(
        `${about(log, verdict)} (${log.step})`,
      );
  }
  return found;
}
