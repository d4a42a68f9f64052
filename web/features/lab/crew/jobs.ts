// Every job, by name. The page imports only their types.
import { challengeJobs } from '../challenge/jobs';
import { cpaJobs } from '../cpa/jobs';
import { dfaJobs } from '../dfa/jobs';
import { steppedJobs } from '../experiments/stepped';
import { probingJobs } from '../probing/jobs';
import { ttestJobs } from '../ttest/jobs';

export const jobs = {
  ...steppedJobs,
  ...ttestJobs,
  ...probingJobs,
  ...cpaJobs,
  ...dfaJobs,
  ...challengeJobs,
};

export type JobName = keyof typeof jobs;
export type SettingsOf<N extends JobName> = Parameters<(typeof jobs)[N]>[0];
type Worker<N extends JobName> = Awaited<ReturnType<(typeof jobs)[N]>>;
export type OrderOf<N extends JobName> = Parameters<Worker<N>>[0];
export type PartOf<N extends JobName> = ReturnType<Worker<N>>;
