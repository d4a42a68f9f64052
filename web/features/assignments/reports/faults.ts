// What went wrong in a class, and for how many.
import { groups, sort } from 'd3-array';
import { at } from '../../../lib/arrays';
import { goalText } from '../goals';
import { faultOf, handedInText } from '../grading/facts';
import type { Row } from '../grading/results';

export interface CommonFault {
  /** The title of the check, unless the work got to none. */
  check?: string;
  /** In the words that the first of `rows` got. */
  text: string;
  rows: Row[];
}

/** Students name their signals as they like, and the values and places differ too. */
const gistOf = (text: string): string =>
  text.replace(/`[^`]*`|"[^"]*"|“[^”]*”|'[^' ]*'|\S+\.s?vh?\b|\b[\da-f]*\d[\da-f]*\b/gi, '_');

type Fault = Omit<CommonFault, 'rows'> & { gist: string; row: Row };

function faultsOf(row: Row): Fault[] {
  const fault = (text: string, check?: string, gist = gistOf(text)): Fault => ({
    check,
    text,
    gist,
    row,
  });
  const { assessment, failure, handedInFor } = row;
  if (handedInFor && row.verdict !== 'right') return [fault(handedInText(handedInFor))];
  const checks = (assessment?.checks ?? []).flatMap((check) => {
    const found = faultOf(check);
    if (found) return fault(found.text, check.title);
    return check.goals
      .filter(({ status }) => status === 'missed')
      .map(({ name, limit }) =>
        fault(`A goal is missed. ${goalText(name, limit)}.`, check.title, name),
      );
  });
  return failure ? [fault(failure), ...checks] : checks;
}

/** The commonest first. */
export function commonFaults(rows: Row[]): CommonFault[] {
  const alike = groups(rows.flatMap(faultsOf), ({ check, gist }) => `${check}\n${gist}`);
  return sort(alike, ([, faults]) => -faults.length).map(([, faults]) => {
    const { check, text } = at(faults, 0);
    return { check, text, rows: faults.map(({ row }) => row) };
  });
}
