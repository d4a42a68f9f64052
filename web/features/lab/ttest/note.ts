import type { Note } from '../sheet/note';

export const ttestNote: Note = { title: 'TVLA', question: '', method: '', lookFor: '', tries: [] };
