import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../lib/text';
import { doubtAbout } from '../../../results/built';
import type { Synthesis } from '../../../synthesis/schemas';
import { Swatch } from '../../../ui/charts/Marker';
import { Choice } from '../../../ui/controls/Choice';
import shared from '../Compare.module.css';
import type { PinnedInForce } from '../conditions/inForce';
import { ClockControl } from '../controls/ClockControl';
import { PinnedClock } from '../controls/PinnedClock';
import { formatCount, formatSeconds } from '../entries/units';
import { pinLook, pinTitle } from '../looks';
import { pacesInWords, pinnedPace, timedOptions } from '../pinned';
import { change, chooseTechnology, useView } from '../store';
import { type Alignment, alignments } from '../view';
import { describeWorkload } from '../workload/workload';
import { cyclesAt, type Lane, lengthOf, standings, waitOf } from './lane';
import { LaneState } from './LaneState';
import styles from './race.module.css';
import { RaceTransport } from './RaceTransport';
import { Track, TrackLegend } from './Track';

const places = ['1st', '2nd', '3rd', '4th'];
const alignOptions = alignments.map((value) => ({ value, label: `By ${value}` }));

function positionText(align: Alignment, position: number, end: number): string {
  if (align === 'time') return `${formatSeconds(position * 1e-9)} of ${formatSeconds(end * 1e-9)}`;
  return `${formatCount(position)} of ${count(end, align)}`;
}

/** A core that is wrong wins nothing, even if it gets these blocks right. */
const isPlaced = ({ design, blocks }: Lane): boolean =>
  !doubtAbout(design) && blocks.every(({ correct }) => correct);

interface Props {
  lanes: Lane[];
  inForce: PinnedInForce;
  synthesis: Synthesis;
}

/** The lanes at the view's position. */
export function Course({ lanes, inForce, synthesis }: Props): ReactNode {
  const view = useView();
  const { align, pins, typedClocks } = view;
  const scale = align === 'time' ? 'time' : 'cycle';
  const entrants = lanes.map((lane) => {
    const paced = pinnedPace(lane.design, inForce, typedClocks, synthesis);
    const pace = paced.tooSlow ? undefined : paced.pace;
    const [name, look] = [pinTitle(lane.design, pins), pinLook(pins.indexOf(lane.design))];
    return { ...paced, lane, name, look, pace, length: lengthOf(lane, scale, pace) };
  });

  const longest = max(entrants, ({ length }) => length) || 1;
  const end = max(entrants, ({ lane, pace }) => lengthOf(lane, align, pace)) ?? 0;
  const wanted = view.position === 'end' ? end : Math.min(view.position, end);
  const position = align === 'time' ? wanted : Math.floor(wanted);
  const fastest = max(entrants, ({ pace }) => pace?.hertz) ?? 1e9;
  const racers = entrants.map((entrant) => ({
    ...entrant,
    cycle: cyclesAt(entrant.lane, align, position, entrant.pace),
    standings: standings(entrant.lane, align, position, entrant.pace),
  }));
  const probed = racers.filter(({ lane }) => lengthOf(lane, 'round'));
  const states = new Set(probed.map((racer) => racer.standings.map(({ value }) => value).join()));

  function outcome({ lane, pace, tooSlow, length, cycle }: (typeof racers)[number]): string {
    if (align === 'time' && !pace) return tooSlow ?? 'Type a clock';
    if (align === 'round' && !lengthOf(lane, align))
      return lane.design.built ? 'No rounds' : 'No probes';
    if (align === 'round' || cycle < lane.cycles) return count(cycle, 'cycle');
    const ahead = entrants.filter(
      (other) => isPlaced(other.lane) && other.length && other.length < length,
    );
    const place = isPlaced(lane) ? places[ahead.length] : 'No place';
    return `${place}: ${align === 'time' ? formatSeconds(length * 1e-9) : count(cycle, 'cycle')}`;
  }

  return (
    <>
      <section className={shared.panel} aria-label="The race">
        <div className={shared.row}>
          <Choice
            label="Alignment"
            value={align}
            options={alignOptions}
            onChange={(align) => change({ align, position: 0 })}
          />
          {align === 'time' && (
            <>
              <Choice
                label="Technology"
                value={inForce.platform.id}
                options={timedOptions}
                onChange={chooseTechnology}
              />
              <ClockControl {...inForce} />
            </>
          )}
          <p className="small muted">
            {describeWorkload(inForce.workload)}
            {align === 'cycle' && ', counted in cycles.'}
            {align === 'time' && `, ${pacesInWords(entrants, inForce)}.`}
            {align === 'round' &&
              '. Every block after the same round, and the cycle in which it got there. '}
            {align === 'round' && states.size === 1 && probed.length > 1 && (
              <span className={shared.good}>
                All{probed.length < racers.length && ' with probes'} hold the same values.
              </span>
            )}
          </p>
        </div>
        <RaceTransport
          position={position}
          end={end}
          step={align === 'time' ? 1e9 / fastest : 1}
          text={positionText(align, position, end)}
        />
        <ul className={styles.tracks}>
          {racers.map((racer) => (
            <li key={racer.lane.design.id}>
              <span className={styles.entrant}>
                <Swatch {...racer.look} /> <span>{racer.name}</span>
                {align === 'time' && (
                  <PinnedClock design={racer.lane.design} untyped={racer.untyped} />
                )}
              </span>
              <Track
                lane={racer.lane}
                share={racer.length / longest}
                done={
                  align === 'time'
                    ? Math.min(1, position / racer.length || 0)
                    : racer.cycle / racer.lane.cycles
                }
                wait={align === 'time' ? waitOf(racer.pace) : 0}
              />
              <span className={styles.outcome}>{outcome(racer)}</span>
            </li>
          ))}
        </ul>
        <TrackLegend />
      </section>
      <div className={styles.lanes}>
        {racers.map((racer) => (
          <LaneState key={racer.lane.design.id} {...racer} byRound={align === 'round'} />
        ))}
      </div>
    </>
  );
}
