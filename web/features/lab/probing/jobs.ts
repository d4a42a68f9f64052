import { counting } from './count';
import { planning } from './plan';

export const probingJobs = { probePlan: planning, probeCount: counting };
