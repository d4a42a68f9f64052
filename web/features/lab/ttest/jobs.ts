import { splitting } from './splitting';
import { summing } from './summing';

export const ttestJobs = { summing, splitting };
