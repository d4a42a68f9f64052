import type { Note } from '../sheet/note';

export const cpaNote: Note = {
  title: 'CPA',
  question: 'Can power alone give away the whole key?',
  method:
    'Correlation power analysis (CPA) guesses a few bits of a round key, predicts the Hamming distance between a register’s old and new values, and correlates that with the modelled power. With one round key it computes that round, and attacks the next. It stops when a key encrypts a known plaintext to its ciphertext.',
  lookFor:
    'The rank is the number of keys that score at least as well as the right one. It starts near the number of all keys, and falls as traces add up. The attack is told only the cipher. It tries several hypotheses in every cycle, and the one that wins tells how the core is built.',
  tries: [
    {
      action: 'Attack a full pipeline',
      query: 'design=simon64_128-nkap',
      question: 'Why does it take so many more traces?',
    },
    {
      action: 'Attack a masked core',
      query: 'design=simon64_128-dom',
      question: 'Then turn its masks off. What changes?',
    },
    {
      action: 'Attack a core that is masked wrongly',
      query: 'design=simon64_128-leaky-transitions',
      question: 'Which hypothesis wins, and what does that say about the flaw?',
    },
    {
      action: 'Attack AES on a processor',
      query: 'design=aes128-softcore',
      question: 'Why does software need fewer traces than hardware?',
    },
  ],
};
