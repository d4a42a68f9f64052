import { create } from 'zustand';

export interface Notice {
  text: string;
  failed?: boolean;
  /** It is about this project, and goes when another is opened. */
  about?: string;
  action?: { label: string; run: () => void };
}

export const useNotice = create<{ notice?: Notice }>(() => ({}));

export const tell = (notice?: Notice): void => useNotice.setState({ notice });
