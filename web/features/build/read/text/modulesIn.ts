import { withoutComments } from '../../../../designs/sources';

/** The names of the modules that a text declares, whether or not it builds. */
export const modulesIn = (text: string): string[] =>
  Array.from(
    withoutComments(text).matchAll(/\bmodule (?:automatic |static )?([a-z_][\w$]*)/gi),
    ([, name = '']) => name,
  );
