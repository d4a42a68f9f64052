// Opens Check on the keys and blocks of this screen.
import { type ReactNode, useMemo } from 'react';
import { modeTitles } from '../../../ciphers/bytes/byteMessage';
import { type Cipher, cipherTitle, isSameCipher } from '../../../ciphers/cipher';
import {
  blockAt,
  blockCount,
  feedsBack,
  inputAt,
  outputAt,
  usesDecryption,
} from '../../../ciphers/message';
import { designs } from '../../../designs/catalogue';
import { CheckDialog } from '../../check/CheckDialog';
import type { Actions } from '../../check/Findings';
import type { Run } from '../../check/model/tracks';
import type { Asked } from '../../check/worker';
import { coreUse, publishedForm, spell, withBlock } from '../form';
import { FirstInputs } from '../inputs/FirstInputs';
import type { Session } from '../session';
import { chooseDesign } from '../chooseDesign';
import { edit, holdUnit, jumpTo, useSimulate } from '../store';
import { useCurrentSnapshot } from '../useCurrentSnapshot';

/** All typed blocks, or the seeded one in focus, of which only the core knows what a chain gave it. */
function askedOf(
  { design: { cipher }, message, expected }: Session,
  block: number,
  input?: bigint,
): Asked {
  const runAt = (index: number): Run => ({
    key: blockAt(message, cipher, index).key,
    block: inputAt(message, cipher, index) ^ ((feedsBack(message) && expected[index - 1]) || 0n),
    decrypt: usesDecryption(message),
    mask: outputAt(message, cipher, index, 0n),
  });
  const { order, blocks } = message;
  if (block < blocks.length)
    return { cipher, order, runs: blocks.map((_, index) => runAt(index)), focus: block };
  return {
    cipher,
    order,
    runs: [{ ...runAt(block), block: input ?? runAt(block).block }],
    focus: 0,
  };
}

function Inputs({ run, block }: { run?: Run; block: number }): ReactNode {
  const form = useSimulate((state) => state.form);
  const { cipher } = useSimulate((state) => state.design);
  const task = `${cipherTitle(cipher)} ${usesDecryption(coreUse(form)) ? 'decryption' : 'encryption'}`;
  const { mode } = form.bytes ?? form;
  if (run) {
    return (
      <p>
        The cursor is in <strong>block {block + 1}</strong>. Run your {task} on the key{' '}
        <code>{spell(run.key, cipher, 'key', form.order)}</code> and the block{' '}
        <code>{spell(run.block, cipher, 'block', form.order)}</code>
        {mode === 'ecb' ? '.' : `, which is what ${modeTitles[mode]} gives the cipher.`}
      </p>
    );
  }
  return (
    <>
      <p>Run your {task} on this key and block, or enter your own.</p>
      <FirstInputs />
    </>
  );
}

/** Stays with this design if it can run those inputs. */
function switchTo(cipher: Cipher, { key, block, decrypt }: Run): (() => void) | undefined {
  const { design: current } = useSimulate.getState();
  const design = [current, ...designs].find(
    (each) => isSameCipher(each.cipher, cipher) && (each.decrypts || !decrypt),
  );
  if (!design) return undefined;
  return () => {
    if (design !== current) chooseDesign(design);
    const { order } = useSimulate.getState().form;
    const typed = {
      key: spell(key, cipher, 'key', order),
      text: spell(block, cipher, 'block', order),
    };
    edit(withBlock(publishedForm(cipher, decrypt, order), 0, typed));
    useSimulate.setState({ dialog: 'check' });
  };
}

export default function CheckTool({ onClose }: { onClose: () => void }): ReactNode {
  const { session, block = 0, rounds = [], results } = useCurrentSnapshot() ?? {};
  const problem = useSimulate((state) => state.reading.problem ?? state.failure);
  const input = results?.[0]?.input ?? rounds[0]?.before;
  const asked = useMemo(() => session && askedOf(session, block, input), [session, block, input]);
  const jumpToCycle = (cycle = 0): void =>
    jumpTo(cycle * (session?.run.facts.samplesPerCycle ?? 1));

  const actions: Actions = {
    switchTo,
    showStep: rounds.length
      ? (step) => {
          jumpToCycle(rounds[step]?.cycle);
          onClose();
        }
      : undefined,
    focusOn: (other) => {
      const { segments = [] } = session?.run.facts ?? {};
      holdUnit();
      jumpToCycle(
        segments.find((each) => each.block === other && ['round', 'work'].includes(each.phase))
          ?.start,
      );
    },
  };
  const isStream = session && (Boolean(session.bytes) || blockCount(session.message) > 1);
  return (
    <CheckDialog asked={asked} problem={problem} actions={actions} onClose={onClose}>
      <Inputs run={isStream ? asked?.runs[asked.focus ?? 0] : undefined} block={block} />
    </CheckDialog>
  );
}
