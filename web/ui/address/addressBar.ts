// The one place that writes the address. The address in force changes at once, and screens read it
// from here. The browser's address bar follows as fast as the browser allows.
import { create } from 'zustand';
import { type Address, displayedLink, parseAddress, parseDisplay } from './address';
import { HistoryQueue, type How } from './historyQueue';
import { addressOnReturn, keepForReturn, noteAddressBar } from './lastAddress';

/** What the address bar held when it was last read or written. */
let standing = noteAddressBar();

export const useHash = create(() => standing);

/** Back or a link has changed the address bar, and `hashchange` is still on its way. */
const isOvertaken = (): boolean => location.hash !== standing;

export const currentHash = (): string => (isOvertaken() ? location.hash : useHash.getState());

export const currentAddress = (): Address => parseAddress(currentHash());

const isEmbedded = (): boolean => Boolean(parseDisplay(currentHash()).embed);

function update(hash: string, how: How): boolean {
  if (isOvertaken()) return false;
  try {
    // The state tells a return to this entry from a new link to the same address.
    if (hash !== standing) history[`${how}State`]('written', '', hash);
  } catch {
    // Past their limits, Safari and Firefox throw, and Chromium does nothing.
  }
  standing = noteAddressBar();
  return standing === hash;
}

const queue = new HistoryQueue({ update, isEmbedded });

/** Records a view that is already on screen. */
export function writeHash(link: string, how: How): void {
  const { hash } = new URL(link, location.href);
  if (isOvertaken() || hash === currentHash()) return;
  useHash.setState(hash, true);
  // In a frame, the Back button belongs to the page round it.
  queue.add(hash, isEmbedded() ? 'replace' : how);
}

/** The same, for a screen: how the view is displayed stays as it is. */
export const writeAddress = (address: Address, how: How): void =>
  writeHash(displayedLink(address, parseDisplay(currentHash())), how);

const announce = (): boolean => dispatchEvent(new HashChangeEvent('hashchange'));

/** Opens a view, as a link to it would. */
export function openHash(link: string): void {
  followAddressBar();
  writeHash(link, 'push');
  announce();
}

/** A screen that puts off writing its address catches up on this event of the window. */
export const addressNeeded = 'roundscope:address-needed';

/** Brings the address, and if it can the address bar, up to what is on screen. */
export function settle(): void {
  dispatchEvent(new Event(addressNeeded));
  queue.hurry();
}

/** The whole link to what is on screen. */
export function currentLink(): string {
  settle();
  return new URL(currentHash(), location.href).href;
}

/** For entries of the history that were left too soon, what they should have held. */
const unwritten = new Map<string, string>();

function followAddressBar(): void {
  if (!isOvertaken()) return;
  const last = queue.drop();
  if (last) unwritten.set(standing, last);
  standing = noteAddressBar();
  const meant = history.state ? unwritten.get(standing) : undefined;
  unwritten.delete(standing);
  useHash.setState(meant ?? standing, true);
  if (meant) queue.add(meant, 'replace');
}

// This comes before the listeners of the screens, which import this file.
addEventListener('hashchange', followAddressBar);
// A link to the address that still stands is no change of hash, though the view may have gone on.
addEventListener('popstate', () => {
  if (isOvertaken()) return;
  queue.drop();
  useHash.setState(standing, true);
  announce();
});

// A link leaves this entry of the history, and the browser's own controls may copy it.
addEventListener('click', ({ target }) => (target as Element).closest?.('a') && settle(), true);
addEventListener('blur', settle);
addEventListener('pagehide', () => {
  dispatchEvent(new Event(addressNeeded));
  keepForReturn(currentHash());
});

writeHash(addressOnReturn() ?? standing, 'replace');
