import { captureJob } from '../capture/job';
import { packJob } from './pack';
import { secretFaultsJob } from './secretFaults';
import { secretTracesJob } from './secretTraces';

export const challengeJobs = {
  capture: captureJob,
  secretTraces: secretTracesJob,
  secretFaults: secretFaultsJob,
  packChallenge: packJob,
};
