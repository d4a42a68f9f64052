import { type ReactNode, useEffect, useRef, useState } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import { changeDisplay, useDisplay } from '../../../ui/address/display';
import { LinkProblems } from '../../../ui/controls/LinkProblems';
import { stepKeys, useKeys } from '../../../ui/presenting/clicker';
import { commands } from '../commands';
import { DiagramPane } from '../panes/DiagramPane';
import { Inspector } from '../panes/Inspector';
import { TimePane } from '../panes/TimePane';
import type { Snapshot } from '../session';
import { useSimulate } from '../store';
import { Transport } from '../transport/Transport';
import styles from './present.module.css';
import { StageBar, toggleGuessing } from './StageBar';
import { panes, stagingOf } from './staging';

/** On a narrow screen the diagram scrolls, and what is pointed at may lie outside it. */
function scrollToPointed(stage: HTMLElement | null): void {
  const pointed = stage?.querySelector('[data-pointed=true]');
  // The browser's own method would also move the page round a frame.
  if (pointed) scrollIntoView(pointed, { block: 'center', inline: 'center', boundary: stage });
}

function LiveStage({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const display = useDisplay();
  const [revealed, setRevealed] = useState<Snapshot>();
  // A new audience, or a new call to guess, has seen nothing yet.
  const asking = `${display.present} ${display.guess}`;
  const [asked, setAsked] = useState(asking);
  if (asked !== asking) {
    setAsked(asking);
    setRevealed(undefined);
  }
  const { session, moment, unit } = snapshot;
  const seen =
    revealed?.session === session && revealed.moment.frame.sample === moment.frame.sample;
  const guessing = Boolean(display.guess) && !seen;
  const staging = stagingOf(display, session.viewOf(unit).diagram, guessing);
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => scrollToPointed(stage.current), [display.spot, session]);

  const flip = (): void => setRevealed(guessing ? snapshot : undefined);
  const isRevealed = Boolean(display.guess) && seen;
  const [next, previous] =
    display.click === 'round'
      ? [commands.nextRound, commands.previousRound]
      : [commands.nextCycle, commands.previousCycle];
  const paneKeys = panes.map((pane, index) => [index + 1, () => changeDisplay({ pane })]);
  useKeys({
    ...((display.present || display.guess) &&
      stepKeys(guessing ? flip : next.run, isRevealed ? flip : previous.run)),
    ...(display.present && { h: toggleGuessing, ...Object.fromEntries(paneKeys) }),
  });

  // These two panes look ahead, so they would give the answer away.
  const curtain = guessing && <p className={styles.curtain}>Hidden until you have guessed.</p>;
  const contents = {
    diagram: <DiagramPane snapshot={snapshot} marks={staging.marks} />,
    details: curtain || <Inspector />,
    time: curtain || <TimePane snapshot={snapshot} />,
  };
  return (
    <>
      <StageBar pane={staging.panes[0]} hidden={guessing} onFlip={flip} />
      {session.design === useSimulate.getState().design && (
        <LinkProblems problems={staging.problems} />
      )}
      <div className={styles.panes} ref={stage} data-presented={Boolean(display.present)}>
        {staging.panes.map((pane) => (
          <div key={pane} data-pane={pane}>
            {contents[pane]}
          </div>
        ))}
      </div>
      <Transport snapshot={snapshot} />
    </>
  );
}

/** The simulator with only the panes that the link names. */
export default function Stage(): ReactNode {
  const snapshot = useSimulate((state) => state.snapshot);
  return snapshot && <LiveStage snapshot={snapshot} />;
}
