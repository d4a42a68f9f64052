// The defines and parameters of a project, checked and made into plain Verilog.
import { InputError } from '../../../lib/errors';
import { inWords, quoted } from '../../../lib/text';
import type { Problem } from '../problem';
import type { Project } from '../project';
import type { Constants } from './text/constants';
import type { Parameter, Unit } from './text/syntax';
import { seek, textOf, type Token, tokensOf } from './text/tokens';
import { isPlainName } from './tops';

export interface Override {
  parameter: Parameter;
  tokens: Token[];
}

export interface Settings {
  defines: [name: string, value: string][];
  overrides: Override[];
}

/** A define without a value is 1, as with any tool. Both front ends define SYNTHESIS. */
export function definesOf({ defines }: Project): Settings['defines'] {
  return Object.entries({ SYNTHESIS: '', ...defines }).map(([given, value]) => {
    const name = given.trim().replace(/^`/, '');
    if (!isPlainName(name)) {
      throw new InputError(
        `${quoted(given)} cannot be the name of a define. Use letters, digits and _.`,
      );
    }
    return [name, textOf(tokensOf(value.replace(/[\r\n]+/g, ' '))) || '1'];
  });
}

export const settableIn = ({ parameters }: Unit): Parameter[] =>
  parameters.filter(({ isLocal }) => !isLocal);

/** Its brackets match, and nothing in it ends the declaration that it goes into. */
function isOneValue(tokens: Token[]): boolean {
  const closed = [...tokens, ...tokensOf(',')];
  const ends = ({ text }: Token): boolean => /^(;|`(define|include|if|els|endif))|\n/.test(text);
  return seek(closed, [',', ')', ']', '}']) === tokens.length && !tokens.some(ends);
}

export function overridesOf(
  project: Project,
  top: Unit,
): { overrides: Override[]; problems: Problem[] } {
  const settable = settableIn(top);
  const names = settable.map(({ name }) => name.text);
  const overrides: Override[] = [];
  const problems: Problem[] = [];
  for (const [name, value] of Object.entries(project.parameters)) {
    const parameter = settable[names.indexOf(name.trim())];
    const tokens = tokensOf(value);
    if (!parameter) {
      problems.push({
        severity: 'warning',
        message: `${top.name} has no parameter ${quoted(name)} that can be set, so its value is not used.`,
        ...(names.length && { advice: `It has ${inWords(names)}.` }),
      });
    } else if (!isOneValue(tokens)) {
      throw new InputError(
        `${quoted(value)} cannot be the value of ${name}. Write one value, such as 32 or 8'hff.`,
      );
    } else if (tokens.length) overrides.push({ parameter, tokens });
  }
  return { overrides, problems };
}

/** In decimal if the value is a count, and otherwise as it is written. */
export function parameterValues(
  top: Unit,
  overrides: Override[],
  constants: Constants,
): Record<string, string> {
  return Object.fromEntries(
    settableIn(top).map((parameter) => {
      const { name, value } = parameter;
      const written =
        overrides.find((each) => each.parameter === parameter)?.tokens ?? value.slice(1);
      const number = constants.valueOf(name.text);
      return [
        name.text,
        number !== undefined && number < 2 ** 31 ? String(number) : textOf(written),
      ];
    }),
  );
}
