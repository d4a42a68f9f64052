import { captureJob } from '../capture/job';

export const challengeJobs = { capture: captureJob };
