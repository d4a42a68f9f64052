export const ttestJobs = {};
