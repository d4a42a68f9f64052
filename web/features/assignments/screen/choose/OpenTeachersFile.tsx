import { FileText } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { latestOnly, type Loaded } from '../../../../lib/site/loading';
import { FileButton } from '../../../../ui/controls/FileButton';
import styles from './choose.module.css';
import { assignmentAt, assignmentInFile, type Chosen } from './teachersFile';

/** A button for a file and a field for a link, with what went wrong below them. */
export function OpenTeachersFile({ onOpen }: { onOpen: (chosen: Chosen) => unknown }): ReactNode {
  const [link, setLink] = useState('');
  const [state, setState] = useState<Loaded<Chosen>>();
  const turn = useRef(0);
  const message = useId();

  function open(load: () => Promise<Chosen>): Promise<void> {
    const mine = ++turn.current;
    return latestOnly(load, (loaded) => {
      if (mine !== turn.current) return;
      setState(loaded.value ? undefined : loaded);
      if (loaded.value) onOpen(loaded.value);
    })();
  }

  return (
    <div className={styles.open}>
      <FileButton accept=".md,.markdown,.txt" onFile={(file) => open(() => assignmentInFile(file))}>
        <FileText /> Open a file
      </FileButton>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void open(() => assignmentAt(link));
        }}
      >
        <input
          aria-label="Link to an assignment on this site"
          aria-describedby={message}
          placeholder="or a link on this site"
          inputMode="url"
          maxLength={2000}
          spellCheck={false}
          autoCapitalize="off"
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <button disabled={!link.trim()}>Load</button>
      </form>
      <p id={message} role="status" data-bad={Boolean(state?.error)}>
        {state && (state.error ?? 'Loading…')}
      </p>
    </div>
  );
}
