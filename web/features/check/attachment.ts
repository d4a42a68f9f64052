// A file that stands in place of the pasted text. It outlives the dialog, but is never stored.
import { create } from 'zustand';
import { fits } from '../../ui/textLimits';
import { kindOf, pasteLimits, textOf } from './fileKinds';
import { pasted } from './pastedText';

export interface Attachment {
  file: File;
  /** Missing in a dump, which only a worker reads. */
  text?: string;
}

export const useAttachment = create<{ attachment?: Attachment }>(() => ({}));

export const detach = (): void => useAttachment.setState({ attachment: undefined });

/** A short text goes into the field if that is empty, where it can be edited. */
export async function attach(file: File): Promise<void> {
  const isDump = (await kindOf(file, file.name)) === 'dump';
  const text = isDump ? undefined : (await textOf(file, file.name)).replace(/\r\n?/g, '\n');
  const isEmpty = !pasted.useStored.getState().value.text.trim();
  if (text === undefined || !isEmpty || !fits(text, pasteLimits))
    return useAttachment.setState({ attachment: { file, text } });
  pasted.update((kept) => ({ ...kept, text }));
  detach();
}
