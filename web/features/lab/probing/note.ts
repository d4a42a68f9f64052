import type { Note } from '../sheet/note';

export const probingNote: Note = {
  title: 'Probing',
  question: '',
  method: '',
  lookFor: '',
  tries: [],
};
