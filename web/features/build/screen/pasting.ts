// A core that is pasted in place of another must not inherit what was chosen for that one.
import { withoutComments } from '../../../designs/sources';
import type { Project } from '../project';

const modulesIn = (text: string): string[] =>
  Array.from(
    withoutComments(text).matchAll(/\bmodule (?:automatic |static )?([a-z_][\w$]*)/gi),
    ([, name]) => name!,
  );

/** The first module in the file that took a paste, if the project's top has gone with that paste. */
export function pastedCore({ files }: Project, path: string, top: string): string | undefined {
  const declaresTop = (text: string): boolean =>
    text.includes(top) && modulesIn(text).includes(top);
  return Object.values(files).some(declaresTop) ? undefined : modulesIn(files[path] ?? '')[0];
}

export const settingsOf = ({ top, cipher, protocol, parameters }: Project): Partial<Project> => ({
  ...{ top, cipher, protocol, parameters },
});

export const noSettings: Partial<Project> = {
  ...{ top: undefined, cipher: undefined, protocol: undefined, parameters: {} },
};

export const hasSettings = ({ top, cipher, protocol, parameters }: Project): boolean =>
  Boolean(top ?? cipher ?? protocol ?? Object.keys(parameters).length);
