export const challengeJobs = {};
