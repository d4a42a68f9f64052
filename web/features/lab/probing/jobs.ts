export const probingJobs = {};
