import type { Note } from '../sheet/note';

export const faultsNote: Note = {
  title: 'Faults',
  question: 'What does one wrong bit do to a core?',
  method:
    'One flip-flop is inverted at the start of one cycle, as a glitch or a particle might do it. The sweep tries that for every flip-flop in every cycle of one encryption.',
  lookFor:
    'An early fault spoils half of the result. A late one spoils only a few bits, in a pattern that depends on the hidden state: from such pairs, differential fault analysis (DFA) works out the key. A fault does no harm if its bit is overwritten before it is used.',
  tries: [
    {
      action: 'Hit the last round',
      query: 'register=x_q&bit=0&cycle=44',
      question: 'Which wrong bits tell you something about the state?',
    },
    {
      action: 'Hit the control',
      query: 'register=busy_q&cycle=20',
      question: 'Why does no result come?',
    },
    {
      action: 'Hit the round counter',
      query: 'register=round_q&bit=5&cycle=12',
      question: 'How many rounds are left of the cipher?',
    },
    {
      action: 'Hit a pipeline',
      query: 'design=simon32_64-nkap&register=u_stages.g_stage[20].x_q&cycle=53',
      question: 'Why do most faults in this register miss the block?',
    },
    {
      action: 'Hit AES',
      query: 'design=aes128-axis',
      question: 'Find a fault that spoils exactly four bytes.',
    },
    {
      action: 'Hit a core that checks itself',
      query: 'design=simon64_128-duplicated',
      question: 'When does it notice a fault in its state, and when one in its control?',
    },
  ],
};
