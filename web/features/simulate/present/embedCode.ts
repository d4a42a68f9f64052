import { displayedLink, parseAddress, parseDisplay } from '../../../ui/address/address';

/** What the site needs in a sandbox. docs/guide/teaching.md says what each is for. */
const sandboxFlags =
  'allow-scripts allow-same-origin allow-forms allow-downloads allow-modals allow-popups';

/** A frame with the view of `link`, and with all that it hides or points at. */
export function embedCode(link: string, pane?: string): string {
  const display = { ...parseDisplay(link), embed: '1', ...(pane && { pane }) };
  const frame = document.createElement('iframe');
  frame.src = new URL(displayedLink(parseAddress(link), display), location.href).href;
  frame.title = document.title;
  frame.width = '100%';
  frame.height = '640';
  frame.setAttribute('sandbox', sandboxFlags);
  frame.setAttribute('allow', 'fullscreen');
  return frame.outerHTML;
}
