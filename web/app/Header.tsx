import { Check, Info, Link, Moon, Presentation, Sun } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { currentLink } from '../ui/address/addressBar';
import { lastViewOf } from '../ui/address/places';
import { copyLink } from '../ui/copyLink';
import { onDemand } from '../ui/onDemand';
import { chooseTheme, useTheme } from '../ui/theme';
import styles from './App.module.css';
import { BackupButton } from './backup/BackupButton';
import { OfflineButton } from './offline/OfflineButton';
import { PresentDialog } from './presentation';

const screens = [
  { name: 'Simulate', path: '/simulate' },
  { name: 'Build', path: '/build' },
  { name: 'Compare', path: '/compare' },
  { name: 'Papers', path: '/papers' },
  { name: 'Learn', path: '/learn' },
  { name: 'Lab', path: '/lab' },
];

/** Simulate resumes by itself at its bare address, with more than a link can hold. */
const linkTo = (screen: string): string =>
  screen === '/simulate' ? `#${screen}` : lastViewOf(screen);

// Build's address does not hold the project.
const ShareProject = onDemand(() => import('../features/build/screen/projects/ShareProject'));

function Share(): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    setCopied(await copyLink(currentLink(), 'Copy the link to this view:'));
    setTimeout(() => setCopied(false), 2000);
  }

  return (
    <button className="quiet" onClick={copy} title="Copy a link to this view, with its inputs">
      {copied ? <Check /> : <Link />}
      <span className={styles.wide} role="status">
        {copied ? 'Link copied' : 'Copy link'}
      </span>
    </button>
  );
}

function Present(): ReactNode {
  const [open, setOpen] = useState(false);
  const label = 'Present or embed this view';
  return (
    <>
      <button className="icon quiet" aria-label={label} title={label} onClick={() => setOpen(true)}>
        <Presentation />
      </button>
      {open && <PresentDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function Header({ path }: { path: string }): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  const current = path === '/' ? '/simulate' : path;
  return (
    <header className={styles.header}>
      <h1>
        <img src="icon.svg" alt="" />
        RoundScope
      </h1>
      <nav aria-label="Screens">
        {screens.map((screen) =>
          current.startsWith(screen.path) ? (
            <span key={screen.path} aria-current="page">
              {screen.name}
            </span>
          ) : (
            <a key={screen.path} href={linkTo(screen.path)} data-resumes>
              {screen.name}
            </a>
          ),
        )}
      </nav>
      {current.startsWith('/simulate') && (
        <p className={styles.tagline}>
          Real cipher hardware<span className={styles.spare}>, in your browser</span>.{' '}
          <span className={styles.keys}>
            <kbd>→</kbd> steps one clock cycle.{' '}
          </span>
          <a href="#/learn/1">Start the first lesson</a>
        </p>
      )}
      <div className={styles.tools}>
        <BackupButton labelClass={styles.wide} />
        {path === '/build' ? <ShareProject labelClass={styles.wide} /> : <Share />}
        <Present key={path} />
        <OfflineButton />
        <button
          className="icon quiet"
          aria-label={`Switch to the ${other} theme`}
          onClick={() => chooseTheme(other)}
        >
          {other === 'dark' ? <Moon /> : <Sun />}
        </button>
        <a href="#/about" aria-label="About RoundScope" title="About RoundScope">
          <Info />
        </a>
      </div>
    </header>
  );
}
