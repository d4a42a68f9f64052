import { useEffect, useState } from 'react';
import { cyclesOf } from '../../engine/runs/programRun';
import type { RemoteRun } from '../../engine/worker/remoteRun';
import { type Profile, profileOf, profileSignals } from './profile';

interface Answer {
  profile?: Profile;
  error?: string;
}

async function loadProfile(run: RemoteRun, block: number): Promise<Profile> {
  const [result] = await run.resultsOf(block);
  const span = result ?? run.facts.unended;
  if (!span) throw new Error(`The run has no block ${block + 1}.`);
  const { signals, values } = await run.samples(profileSignals, span.firstIn, cyclesOf(span));
  return profileOf(signals, values, Boolean(result));
}

/** The profile of one block. While it is being counted, there is only the `latest` of an earlier one. */
export function useProfile(
  run: RemoteRun,
  block: number,
): Answer & { latest?: Profile; retry: () => void } {
  const [answer, setAnswer] = useState<Answer & { run: RemoteRun; block: number }>();
  const due = answer?.run !== run || answer.block !== block;
  useEffect(() => {
    if (!due) return undefined;
    let wanted = true;
    const report = (outcome: Answer): unknown => wanted && setAnswer({ ...outcome, run, block });
    // A scrub passes many blocks, and each would hold up the worker.
    const timer = setTimeout(() => {
      loadProfile(run, block).then(
        (profile) => report({ profile }),
        (error: Error) => report({ error: error.message }),
      );
    }, 60);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [run, block, due]);
  return { ...(!due && answer), latest: answer?.profile, retry: () => setAnswer(undefined) };
}
