import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import { count } from '../../../lib/text';
import { currentAddress } from '../../../ui/address/addressBar';
import { seededKey } from '../bench/seededKey';
import { AimField, CoreFields, SeedField } from '../sheet/commonFields';
import { Sheet } from '../sheet/Sheet';
import { useStudy, useSteady } from '../useStudy';
import { useView } from '../useView';
import { labLink } from '../views';
import { dfaCsv } from './csv';
import { DfaFindings } from './DfaFindings';
import { obstacleIn } from './obstacle';
import { type Dfa as Result, dfaStudy } from './study';
import { dfaDesigns, type DfaView, readDfa, usualFaults } from './view';

function aimInWords({ trials, places, window }: Result): string {
  const anywhere = `Each fault hits one of ${count(window.flipFlops, 'flip-flop')} at random, in cycles ${window.from} to ${window.to}.`;
  if (!places) return anywhere;
  return `Each fault aims at key bits that are still open. It hits one of ${count(places, 'place')} that proved useful in ${count(trials, 'trial')} on a copy of the core, under another key.`;
}

export default function Dfa(): ReactNode {
  const { view, problems, change } = useView(readDfa);
  const { design: id, aim, seed, fault, faults = usualFaults[aim] } = view;
  const design = designById(id);
  const { cipher } = design;
  const key = seededKey(design, seed);
  const run = useStudy(dfaStudy, useSteady([{ id, settings: { aim, seed, faults, key } }]));
  const [result] = run.results;
  const restart = (changes: Partial<DfaView>, how?: 'push' | 'replace'): void =>
    change({ ...changes, fault: undefined }, how);

  const controls = (
    <>
      <CoreFields id={id} among={dfaDesigns()} onChange={(design) => restart({ design })} />
      <AimField value={aim} onChange={(aim) => restart({ aim })} />
      <SeedField value={seed} onChange={(seed, how) => restart({ seed }, how)} />
    </>
  );

  return (
    <Sheet
      name="dfa"
      ids={[id]}
      problems={problems}
      progress={run}
      controls={controls}
      csv={result && (() => dfaCsv(design, view, result))}
    >
      {result && (
        <DfaFindings
          evidence={{ cipher, known: result.known, faults: result.shots }}
          analysis={result.analysis}
          running={run.status === 'running'}
          shots={result.shots}
          obstacle={run.status === 'finished' ? obstacleIn(result) : undefined}
          cursor={{ fault, onChange: (fault) => change({ fault }, 'replace') }}
        >
          {aimInWords(result)}{' '}
          <a href={labLink(currentAddress(), 'faults', `design=${id}`)}>See all its faults</a>
        </DfaFindings>
      )}
    </Sheet>
  );
}
