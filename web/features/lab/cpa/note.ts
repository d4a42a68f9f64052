import type { Note } from '../sheet/note';

export const cpaNote: Note = { title: 'CPA', question: '', method: '', lookFor: '', tries: [] };
