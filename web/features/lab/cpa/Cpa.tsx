import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import type { Cell } from '../../../lib/csv';
import { rounded } from '../../../lib/maths';
import { parseAddress } from '../../../ui/address/address';
import { useHash } from '../../../ui/address/addressBar';
import { hasMasks } from '../bench/masks';
import { seededKey } from '../bench/seededKey';
import { SaveTraces } from '../capture/SaveTraces';
import { limits, openingSeed } from '../limits';
import { CoreFields, NoiseField, SeedField, SwitchField } from '../sheet/commonFields';
import { NumberField } from '../sheet/controls';
import { Sheet } from '../sheet/Sheet';
import { useSteady, useStudy } from '../useStudy';
import { useView } from '../useView';
import { labLink } from '../views';
import { KeyFindings } from './KeyFindings';
import { cpaDesigns, type CpaView, readCpa } from './view';
import { type WholeKey, wholeKey } from './wholeKey';
import { latestOf } from './words';

const csvOf = ({ design, seed, noise, masks }: CpaView, { history, key }: WholeKey): Cell[][] => [
  'design seed noise masks modelled_traces hypothesis log2_rank open_bits confirmed'.split(' '),
  ...history.map(({ traces, model, rank = 0, doubt }, index) => [
    ...[design, seed, noise, masks, traces, model, rounded(rank, 2), rounded(doubt, 2)],
    Number(key !== undefined && index === history.length - 1),
  ]),
];

export default function Cpa(): ReactNode {
  const address = parseAddress(useHash());
  const { view, problems, change } = useView(readCpa);
  const { design: id, traces, noise, masks, seed } = view;
  const design = designById(id);
  const isMasked = hasMasks(design);
  const unmasked = isMasked && masks === 'off';
  const tasks = useSteady([{ id, settings: { traces, noise, seed, unmasked } }]);
  const {
    results,
    latest: [latest],
    ...progress
  } = useStudy(wholeKey, tasks);
  const [result] = results;

  const controls = (
    <>
      <CoreFields id={id} among={cpaDesigns()} onChange={(design) => change({ design })} />
      {isMasked && (
        <SwitchField label="Masks" value={masks} onChange={(masks) => change({ masks })} />
      )}
      <NumberField
        label="Most traces"
        value={traces}
        within={limits.manyTraces}
        onChange={(traces, how) => change({ traces }, how)}
      />
      <NoiseField value={noise} onChange={(noise, how) => change({ noise }, how)} />
    </>
  );

  const onward = (
    <>
      That does not make it safe: <a href={labLink(address, 'ttest', `design=${id}`)}>run TVLA</a>,
      which needs no hypothesis.
    </>
  );

  return (
    <Sheet
      name="cpa"
      ids={[id]}
      {...{ problems, progress, controls }}
      more={{
        controls: <SeedField value={seed} onChange={(seed, how) => change({ seed }, how)} />,
        isInUse: seed !== openingSeed,
      }}
      csv={result && (() => csvOf(view, result))}
    >
      {result && <KeyFindings {...{ result, onward }} />}
      {latest && (
        <SaveTraces
          id={id}
          setup={{
            key: seededKey(design, seed),
            seed,
            noise,
            unmasked,
            mostCycles: latest.cycles,
          }}
          isReady={Boolean(result?.isOver)}
          traces={result?.isOver ? latestOf(result).traces : traces}
          cycles={latest.cycles}
        />
      )}
    </Sheet>
  );
}
