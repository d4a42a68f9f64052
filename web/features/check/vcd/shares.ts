// A masked core never holds a value of the cipher, so its shares are joined before any search.
import { groups, max } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { plainName, roleNames } from '../signals/names';
import type { Alias } from '../signals/signals';
import type { Variable } from './declarations';

/** So many bits of a variable, from `offset` up, as the signal has that they are a share of. */
export interface Share {
  variable: Variable;
  offset: number;
}

/** The XOR of its shares. A plain signal has one. */
export interface Joined extends Alias {
  shares: Share[];
}

/** As in `g_share[1].x_q`, `x_share1` or `x_sh1`. A bare number may count words or stages. */
const shareNumber = /(?<=(?<![a-z])(?:shares?|sh)[_[(]?)\d+/i;

const withoutNumber = ({ scope, name }: Alias): Pick<Alias, 'scope' | 'name'> =>
  shareNumber.test(scope)
    ? { scope: scope.replace(shareNumber, '*'), name }
    : { scope, name: name.replace(shareNumber, '*') };

/** Variables that share a code are one net under several names. */
export const netOf = (variable: Variable): unknown =>
  variable.parts.length > 1 ? variable : variable.parts[0];

const plain = (variable: Variable): Joined => ({ ...variable, shares: [{ variable, offset: 0 }] });

const isCalled = ({ name }: Alias, ...roles: (keyof typeof roleNames)[]): boolean =>
  roles.some((role) => roleNames[role].test(plainName(name)));

function sideBySide(variable: Variable, count: number): Joined {
  const bits = variable.bits / count;
  const shares = range(count).map((share) => ({ variable, offset: share * bits }));
  return { ...variable, bits, ends: [bits - 1, 0], shares };
}

export function joinShares(variables: Variable[]): Joined[] {
  const families = groups(variables, (each) => JSON.stringify([withoutNumber(each), each.bits]))
    .map(([, members]) => members)
    .filter((members) => shareNumber.test(`${at(members, 0).scope}.${at(members, 0).name}`))
    // What all shares have in common, such as the clock, is one net.
    .filter((members) => members.length > 1 && new Set(members.map(netOf)).size === members.length);
  const count = max(families, ({ length }) => length);
  if (!count) return variables.map(plain);

  const joined = families.map((members): Joined => ({
    ...at(members, 0),
    ...withoutNumber(at(members, 0)),
    shares: members.map((variable) => ({ variable, offset: 0 })),
  }));
  const members = new Set(families.flat());
  const nets = new Set([...members].map(netOf));
  const rest = variables.filter(
    (each) => !members.has(each) && (each.bits === 1 || !nets.has(netOf(each))),
  );

  // If the key's port has room for all shares, each port carries them side by side.
  const keyWidths = new Set(joined.filter((each) => isCalled(each, 'key')).map(({ bits }) => bits));
  const hasWidePorts = rest.some(
    (each) => isCalled(each, 'key') && keyWidths.has(each.bits / count),
  );
  const isWide = (each: Variable): boolean =>
    hasWidePorts && each.bits % count === 0 && isCalled(each, 'key', 'input', 'output');
  return [...joined, ...rest.map((each) => (isWide(each) ? sideBySide(each, count) : plain(each)))];
}
