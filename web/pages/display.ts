import { create } from 'zustand';
import { currentAddress, type Display, displayedLink, parseAddress, parseDisplay } from './address';

export const useDisplay = create<Display>(() => parseDisplay(location.hash));

const follow = (): void => useDisplay.setState(parseDisplay(location.hash), true);
addEventListener('hashchange', follow);

/** Shows the same view in another way. */
export function changeDisplay(change: Display): void {
  const display = { ...useDisplay.getState(), ...change };
  history.replaceState(null, '', displayedLink(currentAddress(), display));
  follow();
}

/** Opens another view. A page that is presented or embedded stays so. */
export function goTo(link: string): void {
  const { present, embed } = useDisplay.getState();
  const hash = displayedLink(parseAddress(link), { present, embed, ...parseDisplay(link) });
  location[embed ? 'replace' : 'assign'](hash);
}
