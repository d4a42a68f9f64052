import {
  ArrowLeftToLine,
  ArrowRightToLine,
  ChevronLeft,
  ChevronRight,
  EqualNot,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Row } from '../../../ui/waves/lanes';
import { readGoal, searchHint } from '../../../ui/waves/readGoal';
import { commands } from '../commands';
import { ToolButton } from '../ToolButton';
import { findNext, useWaveTools } from './finding';

/** Jumps to the selected lane's changes, values and differences. */
export function FindTools({ row, hasSecond }: { row: Row; hasSecond: boolean }): ReactNode {
  const [text, setText] = useState('');

  function findValue(direction: 1 | -1): void {
    const goal = readGoal(text, row);
    if ('problem' in goal) useWaveTools.setState({ note: goal.problem });
    else findNext(goal, direction);
  }

  return (
    <>
      <div>
        <ToolButton {...commands.previousChange} icon={ArrowLeftToLine} />
        <ToolButton {...commands.nextChange} icon={ArrowRightToLine} />
        {hasSecond && (
          <ToolButton
            label="Next difference"
            icon={EqualNot}
            run={() => findNext({ kind: 'difference' }, 1)}
          />
        )}
      </div>
      <div role="search">
        <input
          className="mono"
          aria-label="Value to find"
          title="Enter finds the next, Shift Enter the one before. ? stands for any digit."
          placeholder={`Find ${searchHint(row)}`}
          size={18}
          autoCapitalize="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={({ key, shiftKey }) => key === 'Enter' && findValue(shiftKey ? -1 : 1)}
        />
        <ToolButton label="Find the previous" icon={ChevronLeft} run={() => findValue(-1)} />
        <ToolButton label="Find the next" icon={ChevronRight} run={() => findValue(1)} />
      </div>
    </>
  );
}
