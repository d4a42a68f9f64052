// Runs inline, before any module: a page from a file or in an old browser may load nothing else.
import { mendCode } from '../../lib/site/mendCode';
import { obstacle } from './checkBrowser';

/** Takes the place of the app, which then finds nowhere to mount. */
function refuse(root: HTMLElement, notice: Element, reason: string): void {
  notice.textContent = `RoundScope cannot start. ${reason} `;
  root.replaceWith(notice);
}

function offerRetry(notice: Element): void {
  const mend = (): Promise<void> => mendCode().catch(() => undefined);
  // So that the browser's own reload works too.
  const mending = mend();
  const button = notice.appendChild(document.createElement('button'));
  button.textContent = 'Try again';
  button.onclick = () => {
    button.disabled = true;
    void mending.then(mend).then(() => location.reload());
  };
}

const root = document.getElementById('root');
const notice = root?.firstElementChild;
if (root && notice) {
  const reason = obstacle();
  if (reason) refuse(root, notice, reason);
  else {
    addEventListener('load', () => {
      const styled = getComputedStyle(root).getPropertyValue('--surface');
      if (root.dataset.started && styled) return;
      refuse(root, notice, 'Its code did not arrive whole.');
      offerRetry(notice);
    });
  }
}
