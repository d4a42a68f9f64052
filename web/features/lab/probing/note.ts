import type { Note } from '../sheet/note';

export const probingNote: Note = {
  title: 'Probing',
  question: 'Does any single net give the data away?',
  method:
    'A probe sits on each net in each cycle. Through glitches it sees every flip-flop that feeds the net, and through transitions their values a cycle before. A G-test compares what it sees for a fixed block and for random ones.',
  lookFor:
    'A real leak grows in step with the traces, while chance stays below the dashed line. In a masked core, look for two shares of one bit among the bits that the probe sees. A pass says nothing of the probes that were too wide, or of two probes together.',
  tries: [
    {
      action: 'Turn the glitches off',
      query: 'glitches=off',
      question: 'The leak is gone. Why can the t-test not see it either?',
    },
    {
      action: 'Put the missing register back',
      query: 'design=simon64_128-dom&traces=400000',
      question: 'What does one register in the AND gate change?',
    },
    {
      action: 'Find a leak by transitions',
      query: 'design=simon64_128-leaky-transitions',
      question: 'The probe sees just one flip-flop. How can that be both shares?',
    },
    {
      action: 'Probe three shares',
      query: 'design=simon64_128-threshold',
      question: 'Why does each further bit that a probe sees take twice the traces?',
    },
    {
      action: 'Test fixed against fixed',
      query: 'against=fixed',
      question: 'Nothing can leak now. Why does the highest score still come near 5?',
    },
  ],
};
