import type { Note } from '../sheet/note';

export const avalancheNote: Note = {
  title: 'Avalanche',
  question: 'How fast does one flipped bit spread?',
  method:
    'Each core encrypts many pairs of random inputs that differ in a single bit. After every round, the two states are compared.',
  lookFor:
    'Every curve climbs to one half and stays there: each bit then differs as often as a tossed coin shows heads. The maps show the route. SIMON’s rotations open a slow fan, SPECK’s carries smear upwards, and AES needs two rounds.',
  tries: [
    {
      action: 'Flip a key bit',
      query: 'flip=key&bit=70',
      question: 'Why does nothing happen at first in some ciphers?',
    },
    {
      action: 'Flip a bit of SIMON’s x',
      query: 'cipher=simon32_64&bit=16&rounds=8',
      question: 'After one round, which bits always differ, and which only half the time? Why?',
    },
    {
      action: 'Compare three sizes of SIMON',
      query: 'cipher=simon32_64&cipher=simon64_128&cipher=simon128_128&bit=0&rounds=24',
      question: 'What share of its rounds does each need to reach one half?',
    },
  ],
};
