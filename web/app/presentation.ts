import { onDemand } from '../ui/onDemand';

export const Chromeless = onDemand(() => import('../features/simulate/present/Chromeless'));

/** Waits for the presenter's keys. Without them Esc would do nothing at first, and F5 would reload. */
export const PresentDialog = onDemand(async () => {
  const [dialog] = await Promise.all([
    import('../features/simulate/present/PresentDialog'),
    Chromeless.preload(),
  ]);
  return dialog;
});
