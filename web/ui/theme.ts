import { create } from 'zustand';
import { persist } from 'zustand/middleware';

type Theme = 'light' | 'dark';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (systemDark.matches ? 'dark' : 'light');

/** `chosen` overrides the system's theme, and is all that is stored. */
const useThemeStore = create<{ system: Theme; chosen?: Theme }>()(
  persist(() => ({ system: systemTheme() }), {
    name: 'roundscope.theme',
    version: 1,
    partialize: ({ chosen }: { system: Theme; chosen?: Theme }) => ({ chosen }),
  }),
);

systemDark.addEventListener('change', () => useThemeStore.setState({ system: systemTheme() }));

const applyTheme = (): void => {
  document.documentElement.dataset.theme = useThemeStore.getState().chosen ?? 'system';
};
applyTheme();
useThemeStore.subscribe(applyTheme);

export const useTheme = (): Theme => useThemeStore(({ chosen, system }) => chosen ?? system);

export const chooseTheme = (chosen: Theme): void => void useThemeStore.setState({ chosen });
