import type { Design } from '../../../../designs/design';
import type { Live } from '../../../../ui/diagrams/model';
import type { Moment } from '../../../../ui/diagrams/view';
import { takes } from '../../../../ui/diagrams/narration';
import { inputName, resultName } from '../../../../ui/diagrams/terms';

function inputClause(moment: Moment, words: number): string | undefined {
  const { frame } = moment;
  const count = frame.number('u_shell.u_in.count_q');
  const word = `${inputName(moment) === 'counter' ? 'counter' : 'data'} word ${count + 1} of ${words}`;
  if (frame.high('u_shell.start')) return undefined;
  if (takes('key', moment)) return 'a key word enters its buffer';
  if (frame.high('data_valid_i')) return `${word} ${takes('data', moment) ? 'enters' : 'waits'}`;
  return count ? `the sender holds back ${word}` : undefined;
}

function outputClause({ frame, mode }: Moment, words: number): string | undefined {
  if (!frame.high('result_valid_o')) return undefined;
  const word = words - frame.number('u_shell.u_out.word_q');
  return `${mode === 'ctr' ? 'keystream' : 'result'} word ${word} of ${words} ${frame.high('result_ready_i') ? 'leaves' : 'is refused'}`;
}

interface Work {
  /** A sentence on a cycle of the rounds. */
  running: Live<string>;
  /** What the last cycle of a block does, without a full stop. */
  last: Live<string>;
}

/** For a cipher inside axis_shell.sv: what the rounds do, and then what the streams do. */
export function axisNarration({ ports }: Design, work: Work): Live<string> {
  const words = ports.data.offsets.length;

  function ofRounds(moment: Moment): string | undefined {
    const { frame } = moment;
    const starts = frame.high('u_shell.start');
    if (frame.high('running')) return work.running(moment);
    if (!frame.high('advance')) {
      return 'Stall: the output buffer still holds the result before, so the last cycle waits.';
    }
    if (frame.high('u_shell.finish')) {
      const next = starts ? `, and the next ${inputName(moment)} loads` : '';
      return `${work.last(moment)}. The ${resultName(moment)} goes to the output buffer${next}.`;
    }
    return starts
      ? `Load: the state takes the ${inputName(moment)} from the buffer and data_i; the key register takes the stored key.`
      : undefined;
  }

  return (moment) => {
    const rounds = ofRounds(moment);
    const streams = [inputClause(moment, words), outputClause(moment, words)]
      .filter(Boolean)
      .join('; ');
    if (!rounds) return `Nothing is in the rounds: ${streams || 'the core waits for a word'}.`;
    return streams ? `${rounds} Meanwhile ${streams}.` : rounds;
  };
}
