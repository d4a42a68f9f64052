import { create } from 'zustand';
import { keeper } from '../lib/stored';

type Theme = 'light' | 'dark';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const useSystemDark = create(() => systemDark.matches);
systemDark.addEventListener('change', () => useSystemDark.setState(systemDark.matches, true));

/** A chosen theme overrides the system's. If it cannot be stored, it lasts for this visit. */
const { useStored, update } = keeper<Theme | undefined>('roundscope.theme', undefined, (json) =>
  json === 'light' || json === 'dark' ? json : undefined,
);

const applyTheme = (): void => {
  document.documentElement.dataset.theme = useStored.getState().value ?? 'system';
};
applyTheme();
useStored.subscribe(applyTheme);

export function useTheme(): Theme {
  const system = useSystemDark() ? 'dark' : 'light';
  return useStored(({ value }) => value) ?? system;
}

export const chosenTheme = (): Theme | undefined => useStored.getState().value;
export const chooseTheme = (chosen: Theme): void => update(() => chosen);
