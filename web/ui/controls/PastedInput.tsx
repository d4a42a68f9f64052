import type { ComponentProps, ReactNode } from 'react';

const mostRows = 4;

/**
 * Looks and acts like an input, but keeps the line breaks of what is pasted: they end comments, and
 * make a grid. Shift and Enter type one.
 */
export function PastedInput(props: ComponentProps<'textarea'> & { value: string }): ReactNode {
  return (
    <textarea
      {...props}
      className="pasted"
      rows={Math.min(mostRows, props.value.split('\n').length)}
      wrap="off"
      // An input shows its start again when it is left.
      onBlur={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.shiftKey) return;
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}
