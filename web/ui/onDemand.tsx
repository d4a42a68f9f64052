import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

/**
 * A component whose code is loaded when it is first shown. React's own `lazy` would hold it back
 * until its placeholder has been up for 300 ms. A failure goes to the nearest error boundary.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  placeholder: ReactNode = null,
): ComponentType<Props> {
  const useModule = create<{ Content?: ComponentType<Props>; error?: Error }>(() => ({}));
  let loading: Promise<void> | undefined;
  const start = (): void =>
    void (loading ??= load().then(
      (module) => useModule.setState({ Content: module.default }),
      (error: Error) => useModule.setState({ error }),
    ));

  return function OnDemand(props) {
    const { Content, error } = useModule();
    useEffect(start, []);
    if (error) throw error;
    return Content ? <Content {...props} /> : placeholder;
  };
}
