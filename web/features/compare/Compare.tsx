import { SlidersHorizontal } from 'lucide-react';
import {
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
  useLayoutEffect,
  useState,
} from 'react';
import { quoted } from '../../lib/text';
import type { CompareData } from '../../results/data';
import { formatAddress } from '../../ui/address/address';
import { useDisplay } from '../../ui/address/display';
import { Failure } from '../../ui/controls/Failure';
import { keepFocus } from '../../ui/controls/keepFocus';
import { LinkProblems } from '../../ui/controls/LinkProblems';
import { useSize } from '../../ui/useSize';
import { useTitle } from '../../ui/useTitle';
import { ChartView } from './chart/ChartView';
import { ChooseView } from './choose/ChooseView';
import styles from './Compare.module.css';
import { Select } from './controls/Select';
import { platforms } from './entries/platforms';
import { presets, type Screen, screens } from './entries/presets';
import { KeysView } from './keys/KeysView';
import { beyondOpening, linkTo, presetOf, presetView } from './link';
import { useOwnPoints } from './own/store';
import { useTechnologyAlias } from './own/useTechnologyAlias';
import { RaceView } from './race/RaceView';
import { toggleControls, useStaged } from './staged';
import { change, loadData, openScreen, replaceView, useCompare, useWholeView } from './store';
import { useData } from './useData';
import type { View } from './view';

const views: Record<Screen, [string, (props: { data: CompareData }) => ReactNode]> = {
  chart: ['Chart', ChartView],
  keys: ['Key changes', KeysView],
  race: ['Race', RaceView],
  choose: ['Choose', ChooseView],
};

function Tabs(): ReactNode {
  const view = useWholeView();
  const changesFor = (screen: Screen): Partial<View> =>
    screen === 'choose' && view.screen !== screen ? { ...beyondOpening(view), screen } : { screen };
  const open = (event: MouseEvent, screen: Screen): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    change(changesFor(screen));
  };
  return (
    <nav aria-label="Views of Compare">
      {screens.map((screen) => (
        <a
          key={screen}
          href={formatAddress(linkTo({ ...view, ...changesFor(screen) }))}
          aria-current={screen === view.screen ? 'page' : undefined}
          onClick={(event) => open(event, screen)}
        >
          {views[screen][0]}
        </a>
      ))}
    </nav>
  );
}

function openExample(id: string): void {
  const chosen = presets.find((each) => each.id === id);
  if (chosen) replaceView(presetView(chosen));
}

function Examples(): ReactNode {
  const preset = presetOf(useWholeView());
  return (
    <Select
      label="Example"
      value={preset?.id ?? ''}
      options={[
        ...(preset ? [] : [{ value: '', label: 'Your own view' }]),
        ...presets.map(({ id, title }) => ({ value: id, label: title })),
      ]}
      onChange={openExample}
    />
  );
}

/** The first keystroke leaves an example. Above a form its story leaves a gap, or the form would jump. */
function Story({ story, keepsRoom }: { story?: string; keepsRoom: boolean }): ReactNode {
  const [first] = useState(story);
  if (story || !keepsRoom) return <p>{story}</p>;
  return <p style={{ visibility: 'hidden' }}>{first}</p>;
}

function IgnoredParts(): ReactNode {
  const { technology } = useWholeView();
  const found = useCompare((state) => state.linkProblems);
  const own = useOwnPoints();
  const ids = platforms.map(({ id }) => id);
  const known = ids.includes(technology) || own.some((point) => point.technology === technology);
  const why = technology.startsWith('own:')
    ? 'belongs to results that are not in this browser'
    : `is none of ${ids.join(', ')}`;
  const problems = [...found, ...(known ? [] : [`Its technology ${quoted(technology)} ${why}.`])];
  return <LinkProblems problems={problems} />;
}

export default function Compare(): ReactNode {
  useLayoutEffect(() => openScreen(), []);
  useTechnologyAlias();
  const view = useWholeView();
  const data = useData();
  const error = useCompare((state) => state.data.error);
  const display = useDisplay(({ present, embed }) => (present ? 'present' : embed && 'embed'));
  const visit = useCompare((state) => state.visit);
  const staged = useStaged();
  const [topRef, top] = useSize();
  const preset = presetOf(view);
  const next = preset?.next;
  const [name, Content] = views[view.screen];
  useTitle(`Compare: ${name}`);

  return (
    <main
      className={styles.screen}
      data-display={display}
      data-staged={staged}
      onClickCapture={keepFocus}
      style={{ '--top': `${top.height}px` } as CSSProperties}
    >
      <header ref={topRef} className={styles.top}>
        {!staged && <Tabs />}
        <Story
          key={`${visit} ${view.screen}`}
          story={preset?.story}
          keepsRoom={view.screen === 'choose'}
        />
        {next && (
          <button className="primary" onClick={() => openExample(next.id)}>
            {next.label}
          </button>
        )}
        {!staged && <Examples />}
        {display === 'present' && (
          <button aria-expanded={!staged} onClick={toggleControls}>
            <SlidersHorizontal /> {staged ? 'Controls' : 'Hide controls'}
          </button>
        )}
      </header>
      <IgnoredParts />
      {data && <Content data={data} />}
      {error && <Failure title="The figures cannot be shown" message={error} onRetry={loadData} />}
      {!data && !error && <p className="muted">Loading the figures…</p>}
    </main>
  );
}
