import { create } from 'zustand';
import { type Display, displayedLink, parseAddress, parseDisplay } from './address';
import { currentAddress, currentHash, openHash, writeHash } from './addressBar';

export const useDisplay = create<Display>(() => parseDisplay(currentHash()));

const follow = (): void => useDisplay.setState(parseDisplay(currentHash()), true);
addEventListener('hashchange', follow);

export const usePresenting = (): boolean => useDisplay(({ present }) => Boolean(present));

/** Whether the simulator shows only some panes, and not its inputs. */
export const isStaged = ({ present, pane, spot, hide, guess }: Display): boolean =>
  Boolean(present ?? pane ?? spot ?? hide ?? guess);

/** Shows the same view in another way. */
export function changeDisplay(change: Display): void {
  const display = { ...useDisplay.getState(), ...change };
  writeHash(displayedLink(currentAddress(), display), 'replace');
  follow();
}

/** Opens another view. A page that is presented or embedded stays so. */
export function goTo(link: string): void {
  const { present, embed } = useDisplay.getState();
  openHash(displayedLink(parseAddress(link), { present, embed, ...parseDisplay(link) }));
}

/** A lesson sends its frame a link in this event of the frame's window. Cancelling it says "taken". */
export const linkSent = 'roundscope:link-sent';

addEventListener(linkSent, (event) => {
  event.preventDefault();
  openHash((event as CustomEvent<string>).detail);
});
