import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { designById } from '../../../designs/registry';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import { blockCipherDesigns } from '../choices';
import { inSteps } from '../crew/inSteps';
import { modesCsv } from '../csv';
import { modesShown } from '../experiments/modes';
import { CoreFields, SeedField } from '../sheet/commonFields';
import { ChoiceField } from '../sheet/controls';
import layout from '../sheet/layout.module.css';
import { Sheet } from '../sheet/Sheet';
import { useStudy } from '../useStudy';
import { useView } from '../useView';
import { type ModesView, readModes } from '../views';
import styles from './modes.module.css';
import { useOwnPicture } from './ownPicture';
import { PictureChooser } from './PictureChooser';
import { drawnPicture, inEightColours, type Pixels } from './pixels';

const rules = {
  ecb: 'Each block is encrypted alone.',
  cbc: 'Each block is XORed with the last result, and then encrypted.',
  ctr: 'A counter is encrypted, and then XORed with each block.',
};

type PictureProps = Omit<Pixels, 'bytes'> & { bytes?: Uint8Array; label: string };

function Picture({ width, height, bytes, label }: PictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    if (bytes) image.data.fill(255);
    bytes?.forEach((byte, index) => (image.data[index + Math.floor(index / 3)] = byte));
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [width, height, bytes]);
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />;
}

const modesStudy = inSteps('modes');

export function Modes(): ReactNode {
  const { view, problems, change } = useView(readModes);
  const { design: id, colours, seed } = view;
  const { cipher } = designById(id);
  const own = useOwnPicture((state) => state.pixels);
  const pixels = useMemo(() => {
    const chosen = own ?? drawnPicture();
    return colours === 'eight' ? inEightColours(chosen) : chosen;
  }, [own, colours]);
  const tasks = useMemo(
    () => [{ id, settings: { bytes: pixels.bytes, seed } }],
    [id, pixels, seed],
  );
  const { results, ...progress } = useStudy(modesStudy, tasks);
  const [result] = results;
  const slowest = Math.max(...(result?.encrypted.map(({ cycles }) => cycles) ?? []));

  const controls = (
    <>
      <CoreFields id={id} among={blockCipherDesigns()} onChange={(design) => change({ design })} />
      <ChoiceField<ModesView['colours']>
        label="Colours"
        value={colours}
        options={[
          { value: 'all', label: 'All' },
          { value: 'eight', label: 'Eight' },
        ]}
        onChange={(colours) => change({ colours })}
      />
      <SeedField value={seed} onChange={(seed, how) => change({ seed }, how)} />
    </>
  );

  return (
    <Sheet
      name="modes"
      ids={[id]}
      problems={problems}
      progress={progress}
      controls={controls}
      csv={result && (() => modesCsv(view, cipher, result))}
    >
      <div className={`${layout.panel} ${layout.stack}`}>
        <div className={`${layout.columns} ${styles.pictures}`}>
          <section aria-label="Plaintext">
            <h3>Plaintext</h3>
            <Picture {...pixels} label="The picture" />
            <p className="muted">
              {pixels.width} × {pixels.height} pixels make{' '}
              {count((8 * pixels.bytes.length) / cipher.blockBits, 'block')} of {cipher.blockBits}{' '}
              bits.
            </p>
            <p>{result && count(result.distinctBlocks, 'different block')}</p>
          </section>
          {modesShown.map((mode, index) => {
            const [name, output] = [mode.toUpperCase(), result?.encrypted[index]];
            return (
              <section key={mode} aria-label={name}>
                <h3>{name}</h3>
                <Picture {...pixels} bytes={output?.bytes} label={`The picture in ${name}`} />
                <p className="muted">{rules[mode]}</p>
                <p>{output && count(output.distinctBlocks, 'different block')}</p>
                {result && output && (
                  <p>
                    <strong>{count(output.cycles, 'cycle')}</strong>{' '}
                    <Provenance origin="simulated" />
                    <span
                      className={styles.bar}
                      style={{ width: `${(100 * output.cycles) / slowest}%` }}
                    />
                    {(output.cycles / result.blocks).toFixed(1)} per block
                  </p>
                )}
              </section>
            );
          })}
        </div>
        {result && (
          <p className={styles.inputs}>
            Key <code>{toHex(result.key, cipher.keyBits)}</code>. IV and first counter{' '}
            <code>{toHex(result.iv, cipher.blockBits)}</code>. The XORs of the modes are outside the
            core, and take no cycles.
          </p>
        )}
      </div>
      <PictureChooser />
    </Sheet>
  );
}
