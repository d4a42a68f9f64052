import type { WorkOn } from '../project';

/** An assignment's page. One that came by a link goes by it, so the teacher's changes arrive. */
export const workLink = ({ id, file }: WorkOn): string =>
  file?.from
    ? `#/learn/assignment?${new URLSearchParams({ from: file.from })}`
    : `#/learn/assignment/${encodeURIComponent(id)}`;
