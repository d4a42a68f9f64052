import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/tokens.css';
import '../ui/base.css';
import { App } from './App';
import { guardInputs } from '../ui/controls/guardInputs';
import { missingCode } from '../lib/site/download';

/** Storing the site waits, so that it takes nothing from the first screen. */
const offlineDelayMs = 2500;

function keepOfflineSoon(): void {
  const opened = location.hash;
  setTimeout(async () => {
    // The dialog for offline use reports what goes wrong here, to those who care.
    const offline = await import('./offline/keepOffline').catch(() => undefined);
    if (offline?.canKeepOffline()) offline.keepFirstVisit([opened, location.hash]).catch(() => {});
  }, offlineDelayMs);
}

// Each browser has its own words for a failed `import()`. Whoever catches it gets ours.
addEventListener('vite:preloadError', ({ payload }) => (payload.message = missingCode));

guardInputs();
const root = document.getElementById('root');
if (root) {
  root.dataset.started = 'true';
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  keepOfflineSoon();
}
