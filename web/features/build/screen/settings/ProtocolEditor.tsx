import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { type Pins, protocolFile } from '../../protocol/language/protocol';
import { Documents } from '../editor/documents';
import { Editor } from '../editor/Editor';
import { protocolLanguage } from './protocolLanguage';
import styles from './settings.module.css';

const limits = { characters: 20_000, lines: 500 };

interface Props extends Omit<ComponentProps<typeof Editor>, 'documents' | 'path' | 'limits'> {
  /** Their names are completed. */
  pins?: Pins;
}

/** The editor outlives a build, and so has to ask for the ports of the latest. */
function newDesk(): { documents: Documents; know: (pins?: Pins) => void } {
  let latest: Pins | undefined;
  return {
    documents: new Documents(protocolLanguage(() => latest)),
    know(pins) {
      latest = pins ?? latest;
    },
  };
}

export function ProtocolEditor({ pins, ...rest }: Props): ReactNode {
  const [{ documents, know }] = useState(newDesk);
  useEffect(() => know(pins), [know, pins]);
  return (
    <div className={styles.protocol}>
      <Editor {...{ documents, limits, ...rest }} path={protocolFile} />
    </div>
  );
}
