import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { missingCode, reportMissingCode } from '../lib/site/download';
import { Dialog } from './controls/Dialog';
import { Failure } from './controls/Failure';

/**
 * A component whose code is loaded when it is first shown. React's own `lazy` would hold it back
 * until its placeholder has been up for 300 ms. A failure takes only the component's place; for one
 * with an `onClose`, that is a dialog.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  placeholder: ReactNode = null,
): ComponentType<Props> & { preload: () => Promise<void> } {
  const useModule = create<{ Content?: ComponentType<Props>; failed?: boolean }>(() => ({}));

  async function show(): Promise<void> {
    // An empty file is a valid module.
    useModule.setState({ Content: (await load()).default ?? reportMissingCode() });
  }

  function start(): void {
    if (!useModule.getState().Content) show().catch(() => useModule.setState({ failed: true }));
  }

  function OnDemand(props: Props): ReactNode {
    const { Content, failed } = useModule();
    useEffect(start, []);
    if (Content) return <Content {...props} />;
    if (!failed) return placeholder;

    const { onClose } = props as { onClose?: () => void };
    const failure = (
      <Failure
        title="This did not load"
        message={missingCode}
        onRetry={start}
        loadAgain={show}
        slim={!onClose}
      />
    );
    if (!onClose) return failure;
    return (
      <Dialog title="RoundScope" width="30rem" onClose={onClose}>
        {failure}
      </Dialog>
    );
  }

  return Object.assign(OnDemand, { preload: show });
}
