import type { Note } from '../sheet/note';

export const challengeNote: Note = {
  title: 'Challenge',
  question: '',
  method: '',
  lookFor: '',
  tries: [],
};
