import type { GradeOptions } from '../../features/assignments/grading/gradeClass';

const [steps, longestSilenceMs] = [10, 10_000];

/** A terminal gets one line that changes. A log gets one for each tenth, or after a long silence. */
export function progressOnStandardError(): NonNullable<GradeOptions['onProgress']> {
  const { stderr } = process;
  const started = performance.now();
  let told = { step: 0, at: started };
  return ({ done, total }) => {
    const now = { step: Math.floor((steps * done) / total), at: performance.now() };
    const line = `Graded ${done} of ${total} in ${Math.round((now.at - started) / 1000)} s`;
    if (stderr.isTTY) stderr.write(`\r${line}${done === total ? '\n' : ''}`);
    else if (now.step > told.step || now.at - told.at > longestSilenceMs) {
      console.error(line);
      told = now;
    }
  };
}
