// Colours and completion for the text of a protocol.
import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { StreamLanguage } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { wordsAfter } from '../../protocol/language/parse';
import type { Pins } from '../../protocol/language/protocol';

const values = /^(key|block|encrypt|decrypt|random)$/i;
const keywords = new RegExp(
  `^(${[
    'clock|reset|always|alarm|active|high|low|set|send|take|wait|to|for|until|when|while|and|not',
    'cycles?|rises|falls|lowest|highest|first|with|bits|nibbles|bytes|words|grid|reversed|transposed',
    'shares?|in',
  ].join('|')})$`,
  'i',
);
/** Their `block` is no value. */
const phrases = /^(for each \w+:?|after (the|its) block|as the next block starts|per block)/i;

const language = StreamLanguage.define({
  languageData: { commentTokens: { line: '#' } },
  token(stream) {
    if (stream.match(/^(#|\/\/).*/)) return 'comment';
    if (stream.match(phrases)) return 'keyword';
    if (stream.match(/^\d[\w']*/)) return 'number';
    if (!stream.match(/^[\w$.]+/)) {
      stream.next();
      return null;
    }
    // A port may well be called `key` or `reset`.
    if (stream.match(/^(\[[^\]]*\])?\s*<?=/, false)) return null;
    const word = stream.current();
    return values.test(word) ? 'string' : keywords.test(word) ? 'keyword' : null;
  },
});

const completing =
  (pinsNow: () => Pins | undefined): CompletionSource =>
  (context) => {
    const [pins, word] = [pinsNow(), context.matchBefore(/[\w$]*/)];
    if (!pins || !word || !(word.text || context.explicit)) return null;
    const before = context.state.sliceDoc(context.state.doc.lineAt(word.from).from, word.from);
    const options = wordsAfter(before, pins).map((label) => ({ label }));
    return { from: word.from, options, validFor: /^[\w$]*$/ };
  };

export const protocolLanguage = (pinsNow: () => Pins | undefined): Extension => [
  language,
  EditorView.lineWrapping,
  // With nothing chosen at first, Enter still ends a line.
  autocompletion({ override: [completing(pinsNow)], selectOnOpen: false, icons: false }),
  EditorView.contentAttributes.of({ 'aria-label': 'Protocol', tabindex: '0' }),
];
