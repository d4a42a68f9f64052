import type { Note } from '../sheet/note';

export const dfaNote: Note = {
  title: 'DFA',
  question: 'How many faults give the whole key away?',
  method:
    'The core encrypts each block twice, once with a flip-flop inverted in the last rounds. Differential fault analysis (DFA) sees only the ciphertexts, and keeps the keys that explain their difference.',
  lookFor:
    'Each usable fault rules keys out. Once the last round key is known, the analysis undoes that round and reads all faults again for the round before, so the count drops there. The last few keys are tried on a known plaintext.',
  tries: [
    {
      action: 'Aim blindly',
      query: 'aim=blind',
      question: 'Which faults are of no use, and which registers did they hit?',
    },
    {
      action: 'Attack AES',
      query: 'design=aes128-axis',
      question: 'Why does one fault say so much more here than in SIMON?',
    },
    {
      action: 'Attack PRESENT',
      query: 'design=present80-axis',
      question: 'How many bits of the key does the last round key leave open?',
    },
    {
      action: 'Attack a masked core',
      query: 'design=simon64_128-threshold',
      question: 'Why do three shares not help?',
    },
    {
      action: 'Attack a core that checks itself',
      query: 'design=simon64_128-duplicated',
      question: 'What would an attacker have to do now?',
    },
  ],
};
