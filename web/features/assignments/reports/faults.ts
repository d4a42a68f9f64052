// What went wrong in a class, and for how many.
import { groups, sort } from 'd3-array';
import { at } from '../../../lib/arrays';
import { goalText } from '../goals';
import { faultOf, handedInText } from '../grading/facts';
import type { Row } from '../grading/results';

export interface CommonFault {
  /** The title of the check, unless the work got to none. */
  check?: string;
  text: string;
  rows: Row[];
}

/** Names, quotations, files and numbers, in which students with one kind of fault differ. */
const detail = /(`[^`]*`|"[^"]*"|“[^”]*”|'[^' ]*'|\b[^\s.]{1,80}\.s?vh?\b|\b[a-f]*\d[\da-f]*\b)/gi;

const gistOf = (text: string): string => text.replace(detail, '_');

/** With … for each detail that the texts do not share. */
function sharedText(texts: string[]): string {
  const split = texts.map((text) => text.split(detail));
  return at(split, 0)
    .map((part, index) => (split.every((parts) => parts[index] === part) ? part : '…'))
    .join('');
}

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
    const { check } = at(faults, 0);
    const text = sharedText(faults.map((fault) => fault.text));
    return { check, text, rows: faults.map(({ row }) => row) };
  });
}
