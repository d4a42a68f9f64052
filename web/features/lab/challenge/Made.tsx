// A challenge that is ready to hand out, with what only its maker may see.
import { Download, Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cipherTitle } from '../../../ciphers/cipher';
import { toHex } from '../../../lib/bits';
import { Caution } from '../../../ui/controls/Doubt';
import { download } from '../../../ui/download';
import { sizeInWords } from '../capture/sizeInWords';
import layout from '../sheet/layout.module.css';
import { termsOf } from '../terms';
import { Solvable } from './Attack';
import styles from './challenge.module.css';
import { contentsInWords, saveFile } from './Contents';
import type { MadeChallenge } from './store';

interface Props {
  made: MadeChallenge;
  isCurrent: boolean;
  onPreview: () => void;
}

export function Made({ made, isCurrent, onPreview }: Props): ReactNode {
  const { name, file, challenge } = made;
  const { cipher, known, about } = challenge;
  // The screen may be on a projector.
  const [isShown, setIsShown] = useState(false);
  const key = toHex(made.key, cipher.keyBits);

  function saveKey(): void {
    const { input, output } = termsOf(cipher);
    const lines = [
      `The secret key of ${name}. Do not hand this file out.`,
      `Cipher: ${cipherTitle(cipher)}`,
      `Key: ${key}`,
      `Known ${input}: ${toHex(known.plaintext, cipher.blockBits)}`,
      `Its ${output}: ${toHex(known.ciphertext, cipher.blockBits)}`,
    ];
    download(name.replace(/\.npz$/, '-secret-key.txt'), `${lines.join('\n')}\n`);
  }

  return (
    <section className={`${layout.panel} ${layout.stack}`} aria-label="Your challenge">
      <div className={styles.contents}>
        <h3>{name}</h3>
        <p>
          {contentsInWords(challenge)}
          {!about.offersAttack && ' The page will not offer its attack.'}
        </p>
      </div>
      {!isCurrent && (
        <Caution>This file has the earlier settings. Make another to apply yours.</Caution>
      )}
      <Solvable challenge={challenge} />
      <div className={layout.row}>
        <button className={isCurrent ? 'primary' : undefined} onClick={() => saveFile(made)}>
          <Download />
          Save the challenge ({sizeInWords(file.size)})
        </button>
        <button onClick={onPreview}>See it as a student</button>
      </div>
      <div className={`${layout.row} ${styles.secret}`}>
        <button onClick={saveKey}>
          <Download />
          Save the key
        </button>
        <button onClick={() => setIsShown(!isShown)}>
          {isShown ? <EyeOff /> : <Eye />}
          {isShown ? 'Hide' : 'Show'} the key
        </button>
        {isShown && <code>{key}</code>}
        <p className="muted small">
          The key is not in the challenge, the link or this browser’s storage. It is lost when you
          close this page or make another challenge.
        </p>
      </div>
    </section>
  );
}
