import type { Note } from '../sheet/note';

export const challengeNote: Note = {
  title: 'Challenge',
  question: 'Can you find a key that nobody shows you?',
  method:
    'A challenge is a file of power traces or faulty ciphertexts, simulated under a secret key. Attack it here or in a notebook. The file holds no key, but one known plaintext with its ciphertext tells you when you have it.',
  lookFor:
    'An attack finds round keys, one after another, and the key schedule leads from those to the key. One wrong bit makes the whole ciphertext wrong, so the known pair never says how close you are.',
  tries: [
    {
      action: 'Attack a sample of traces',
      query: 'sample=traces',
      question: 'Can you write the CPA yourself, in twenty lines of NumPy?',
    },
    {
      action: 'Attack a sample of faults',
      query: 'sample=faults',
      question: 'What do the differences say about where each fault struck?',
    },
    {
      action: 'Set a noisy challenge',
      query: 'task=make&design=aes128-axis&traces=2000&noise=20',
      question: 'How many traces does it take to be solvable?',
    },
    {
      action: 'Set one on a masked core',
      query: 'task=make&design=simon64_128-threshold',
      question: 'Why does CPA fail, however many traces it gets?',
    },
  ],
};
