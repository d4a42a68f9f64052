import type { Note } from '../sheet/note';

export const dfaNote: Note = { title: 'DFA', question: '', method: '', lookFor: '', tries: [] };
