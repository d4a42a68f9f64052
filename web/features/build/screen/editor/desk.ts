// What is on the user's desk for one project. It outlasts the screen, so a look at Simulate loses nothing.
import { create, type StoreApi } from 'zustand';
import type { SourcePlace } from '../../problem';
import { Documents } from './documents';

export type Desk = StoreApi<{
  documents: Documents;
  /** The file that the user chose. */
  path?: string;
  /** Where the cursor is yet to go. */
  goal?: SourcePlace;
}>;

const desks = new Map<string, Desk>();

export function deskOf(projectId: string): Desk {
  const desk = desks.get(projectId) ?? create(() => ({ documents: new Documents() }));
  desks.set(projectId, desk);
  return desk;
}

export const showPlace = (desk: Desk, goal: SourcePlace): void =>
  desk.setState({ path: goal.file, goal });
