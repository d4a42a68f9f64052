import {
  type ComponentProps,
  type DragEvent,
  type ReactNode,
  useEffect,
  useImperativeHandle,
  useRef,
} from 'react';
import { fits, limitText, type TextLimits } from '../textLimits';

interface Props extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  value: string;
  limits: TextLimits;
  onChange: (text: string) => void;
  /** The text stays as it was. `offered` is what would have taken it over the limits. */
  onRefuse: (reason: string, offered?: string) => void;
  /** Takes a dropped file, whose text otherwise goes in as if it were pasted. */
  onFile?: (file: File) => unknown;
}

/** UTF-8 takes at most so many bytes for one character of a string. */
const bytesEach = 3;

const withInserted = (area: HTMLTextAreaElement, text: string): string =>
  area.value.slice(0, area.selectionStart) + text + area.value.slice(area.selectionEnd);

/**
 * A text area that refuses too much text before it goes in, since a browser takes seconds and
 * hundreds of megabytes to lay out each megabyte.
 */
export function TextArea({ limits, onChange, onRefuse, onFile, ref, ...rest }: Props): ReactNode {
  const own = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => own.current as HTMLTextAreaElement);

  function admits(area: HTMLTextAreaElement, text: string): boolean {
    const next = withInserted(area, text);
    // A text that came over the limits, as an old draft may, can still be cut down.
    if (fits(next, limits) || (!fits(area.value, limits) && next.length < area.value.length))
      return true;
    onRefuse(`Nothing was added. ${limitText(limits)}`, text);
    return false;
  }

  async function insertFile(area: HTMLTextAreaElement, file: File): Promise<void> {
    if (file.size > bytesEach * limits.characters)
      return onRefuse(`Nothing was added. ${limitText(limits)}`);
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
      if (admits(area, text)) onChange(withInserted(area, text.replace(/\r\n?/g, '\n')));
    } catch {
      onRefuse(`Nothing was added: ${file.name} could not be read as UTF-8 text.`);
    }
  }

  function onDrop(event: DragEvent<HTMLTextAreaElement>): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    void (onFile ? onFile(file) : insertFile(event.currentTarget, file));
  }

  // Typing, pasting and dropping all come through this event. React's own is another, which misses some.
  useEffect(() => {
    const area = own.current;
    const check = (event: InputEvent): void => {
      if (area && event.data && !admits(area, event.data)) event.preventDefault();
    };
    area?.addEventListener('beforeinput', check);
    return () => area?.removeEventListener('beforeinput', check);
  });

  return (
    <textarea
      ref={own}
      data-limited
      wrap="off"
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      {...rest}
      onChange={(event) => onChange(event.target.value)}
      onDrop={onDrop}
    />
  );
}
