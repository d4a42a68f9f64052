export const dfaJobs = {};
