import { memo, type ReactNode, useEffect } from 'react';
import { Choice } from '../../../ui/controls/Choice';
import { charts, type LinkedView } from '../link';
import type { Session } from '../session';
import { useSimulate } from '../store';

type Chart = LinkedView['chart'];

const names = { stages: 'Stages', waves: 'Waves', toggles: 'Toggles' };

/** Each chart has its own copy of this control, so the keyboard's focus must be handed on. */
let hadFocus = false;

function choose(chart: Chart): void {
  hadFocus = Boolean(document.activeElement?.matches(':focus-visible'));
  useSimulate.setState({ chart });
}

export const ChartChoice = memo(function ChartChoice(props: {
  session: Session;
  chart: Chart;
}): ReactNode {
  const { session, chart } = props;
  useEffect(() => {
    if (hadFocus)
      document.querySelector<HTMLElement>('[data-time-pane] [type=radio]:checked')?.focus();
    hadFocus = false;
  }, [chart]);

  const options = charts
    .filter((each) => session.viewOf(0).stages || each !== 'stages')
    .map((value) => ({
      value,
      label: names[value],
      unavailable:
        value === 'toggles' && session.message.seeded
          ? 'Toggles are not counted for seeded blocks.'
          : undefined,
    }));
  return <Choice<Chart> label="Chart" value={chart} options={options} onChange={choose} />;
});
