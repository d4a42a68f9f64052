export const cpaJobs = {};
