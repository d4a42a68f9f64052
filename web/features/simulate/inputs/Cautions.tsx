import type { ReactNode } from 'react';
import { count, inWords } from '../../../lib/text';
import { Caution, Doubt } from '../../../ui/controls/Doubt';
import { readValue, spell, withBlock } from '../form';
import { edit, useSimulate } from '../store';

const mostNamed = 3;

/** What bears on a run without showing in its inputs: a wrong core, a fixed key, a power-up state. */
export default function Cautions(): ReactNode {
  const design = useSimulate((state) => state.design);
  const form = useSimulate((state) => state.form);
  const { powerUp = [] } = form;
  const named = powerUp
    .filter(([name, value]) => !name.startsWith('$') && value < 2n ** 64n)
    .slice(0, mostNamed)
    .map(([name, value]) => `${name} = ${value > 9n ? '0x' : ''}${value.toString(16)}`);
  const rest = powerUp.length - named.length;
  const others = rest
    ? [`chosen values in ${count(rest, named.length ? 'other register' : 'register')}`]
    : [];
  const fixedKey = design.built?.fixedKey;
  const typedKey = readValue(form.blocks[0]?.key ?? '', design.cipher, 'key', form.order);
  const ownKey = fixedKey !== undefined && spell(fixedKey, design.cipher, 'key', form.order);
  return (
    <>
      <Doubt design={design} />
      {ownKey && !(typedKey.ok && typedKey.value === fixedKey) && (
        <Caution>
          This core has the key <code>{ownKey}</code> inside, and takes no other.{' '}
          <button className="link" onClick={() => edit(withBlock(form, 0, { key: ownKey }))}>
            Use that key
          </button>
        </Caution>
      )}
      {powerUp.length > 0 && (
        <Caution>
          This run powers up with {inWords([...named, ...others])}, as a chip may.{' '}
          <button className="link" onClick={() => edit({ ...form, powerUp: undefined })}>
            Power up with zeros
          </button>
        </Caution>
      )}
    </>
  );
}
