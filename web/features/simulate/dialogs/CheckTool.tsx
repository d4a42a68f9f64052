// Opens Check on the keys and blocks of this screen.
import { type ReactNode, useMemo } from 'react';
import { type ByteMessage, hasAd, hasTag, modeTitles } from '../../../ciphers/bytes/byteMessage';
import { hexOfBytes } from '../../../ciphers/bytes/byteString';
import { type Cipher, cipherTitle, isSameCipher, reorder } from '../../../ciphers/cipher';
import {
  blockAt,
  blockCount,
  feedsBack,
  inputAt,
  outputAt,
  usesDecryption,
} from '../../../ciphers/message';
import { designs } from '../../../designs/catalogue';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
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

/** A message with a tag is checked as a whole. To Ascon, a plain block is the nonce of an empty one. */
function wholeOf({ design: { cipher }, message, bytes }: Session, block: number): Asked['message'] {
  const keyOf = (key: bigint): string =>
    toHex(reorder(key, cipher, 'key', message.order), cipher.keyBits);
  if (!bytes) {
    const { key, value } = blockAt(message, cipher, block);
    const inputs = {
      key: keyOf(key),
      nonce: toHex(value, cipher.blockBits),
      ad: '',
      plaintext: '',
    };
    return cipher.aead ? { mode: 'aead', inputs } : undefined;
  }
  const { mode, key, nonce, ad, text, decrypt, tag } = bytes.message;
  if (!hasTag(mode)) return undefined;
  const decrypts = decrypt && hasAd(mode);
  const inputs = {
    key: keyOf(key),
    ...(hasAd(mode) && { nonce: hexOfBytes(nonce), ad: hexOfBytes(ad) }),
    ...(decrypts
      ? { decrypts, ciphertext: hexOfBytes(text), tag: tag && hexOfBytes(tag) }
      : { plaintext: hexOfBytes(text) }),
  };
  return { mode, inputs };
}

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

function MessageTask({ cipher, message }: { cipher: Cipher; message: ByteMessage }): ReactNode {
  const { mode, ad, text, decrypt } = message;
  const shown = (name: string, bytes: Uint8Array): ReactNode => {
    if (!bytes.length) return `no ${name}`;
    if (bytes.length > 32) return `the page’s ${count(bytes.length, 'byte')} of ${name}`;
    return (
      <>
        the {name} <code>{hexOfBytes(bytes)}</code>
      </>
    );
  };
  const task = `${cipherTitle(cipher)}${cipher.aead ? '' : ` in ${modeTitles[mode]}`}`;
  return (
    <p>
      Run your {task} on these inputs, with{' '}
      {hasAd(mode) && <>{shown('associated data', ad)} and </>}
      {shown(hasAd(mode) ? (decrypt ? 'ciphertext' : 'plaintext') : 'message', text)}. Or print your
      own inputs, with labels.
    </p>
  );
}

function Inputs({
  run,
  block,
  whole,
}: {
  run?: Run;
  block: number;
  whole?: ByteMessage;
}): ReactNode {
  const form = useSimulate((state) => state.form);
  const { cipher } = useSimulate((state) => state.design);
  const task = `${cipherTitle(cipher)} ${usesDecryption(coreUse(form)) ? 'decryption' : 'encryption'}`;
  const { mode } = form.bytes ?? form;
  if (run && !whole) {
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
      {whole ? (
        <MessageTask cipher={cipher} message={whole} />
      ) : (
        <p>
          Run your {task} on this key and {cipher.aead ? 'nonce' : 'block'}, or enter your own.
        </p>
      )}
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

const refusal =
  'The page’s tag is wrong, so there is no result to check yours against. Mend the tag, or encrypt.';

export default function CheckTool({ onClose }: { onClose: () => void }): ReactNode {
  const { session, block = 0, rounds = [], results } = useCurrentSnapshot() ?? {};
  const problem = useSimulate((state) => state.reading.problem ?? state.failure);
  // The model's side of a comparison would show the plaintext and the right tag.
  const isRefused = session?.bytes?.output.authentic === false;
  const input = results?.[0]?.input ?? rounds[0]?.before;
  const asked = useMemo(
    () =>
      session && !isRefused
        ? { ...askedOf(session, block, input), message: wholeOf(session, block) }
        : undefined,
    [session, isRefused, block, input],
  );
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
  const whole = asked?.message && session?.bytes?.message;
  const isStream = session && (Boolean(session.bytes) || blockCount(session.message) > 1);
  return (
    <CheckDialog
      asked={asked}
      problem={isRefused ? refusal : problem}
      actions={actions}
      onClose={onClose}
    >
      {!isRefused && (
        <Inputs
          run={isStream ? asked?.runs[asked.focus ?? 0] : undefined}
          block={block}
          whole={whole}
        />
      )}
    </CheckDialog>
  );
}
