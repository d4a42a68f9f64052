import type { Note } from '../sheet/note';

export const modesNote: Note = {
  title: 'Modes',
  question: 'Can a good cipher fail to hide a picture?',
  method:
    'The picture’s red, green and blue bytes go through the core, block by block, under one key. The output is drawn as pixels again.',
  lookFor:
    'ECB gives equal blocks for equal blocks, so flat areas keep their outlines. CBC and CTR leave only noise. Now read the cycles: CBC needs each result before it can start the next block, so a pipeline runs almost empty.',
  tries: [
    {
      action: 'Use an iterative core',
      query: 'design=simon64_128-otfk',
      question: 'Why does CBC now cost hardly more than the others?',
    },
    {
      action: 'Use AES',
      query: 'design=aes128-axis',
      question: 'Does a larger block, or another cipher, rescue ECB?',
    },
    {
      action: 'Cut to eight colours',
      query: 'colours=eight',
      question: 'Then choose a photograph of your own. Why does ECB hide it better in all colours?',
    },
  ],
};
