import type { WorkOn } from '../project';

/** The page of the assignment that a project is work on. docs/guide/links.md lists the forms. */
export function workLink({ id, file }: WorkOn): string {
  if (!file) return `#/learn/assignment/${encodeURIComponent(id)}`;
  return `#/learn/assignment?${new URLSearchParams(file.from ? { from: file.from } : { own: id })}`;
}
