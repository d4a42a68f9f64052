// A SIMON round cut into phi = f(x), gamma = y ^ k and their XOR, with registers at the cut.
import type { Box, Point } from '../../../../ui/diagrams/geometry';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';
import type { SignalRow } from '../../../../ui/diagrams/view';
import { railGap, type RoundPins, simonF, simonRound } from './simonRound';

export interface Cut {
  /** The prefix of u_half and of the registers. */
  scope: string;
  /** Below `scope`; a path that is left out has no register. */
  registers: { carried?: string; phi?: string; gamma: string };
  edge: 'rising' | 'falling';
  /** The moments in which the registers' input matters. */
  when: Condition;
}

/** From `origin` on the upper rail. The new x leaves on the lower rail, and the key comes from below. */
export function cutRound(sheet: Sheet, cut: Cut, origin: Point): RoundPins {
  const half = (name: string): string => `${cut.scope}u_half.${name}`;
  const bottom = origin.y + railGap;
  const [x, y] = [sheet.joint(origin, 'data'), sheet.joint({ x: origin.x, y: bottom }, 'data')];

  const { f: phi, pitch } = simonF(sheet, x, half('x_i'), half('u_phi'));
  const gamma = sheet.gate({ x: phi.x, y: bottom }, 'data', 'xor');
  sheet.wire(y, gamma.left(), { value: half('y_i'), label: false });

  const left = phi.x + pitch - 6;
  const across = (from: Pin, name: keyof Cut['registers'], value: string): Pin => {
    const stored = cut.registers[name];
    const title = cut.edge === 'falling' ? `${name} ↓` : name;
    if (!stored) return from;
    const register = sheet.register(
      { left, y: from.y },
      'data',
      title,
      cut.scope + stored,
      cut.when,
    );
    sheet.wire(from, register.left(), { value, ...(name === 'carried' && { label: false }) });
    return register.right();
  };
  const carriedOut = across(x, 'carried', half('y_o'));
  const phiOut = across(phi.right(), 'phi', half('phi_o'));
  const gammaOut = across(gamma.right(), 'gamma', half('gamma_o'));

  const psi = sheet.gate({ x: gammaOut.x + 24, y: bottom }, 'data', 'xor');
  sheet.wire(phiOut, psi.top(), cut.registers.phi ? {} : { name: 'phi', value: half('phi_o') });
  sheet.wire(gammaOut, psi.left());
  const yOut = sheet.joint({ x: psi.box.right, y: origin.y }, 'data');
  sheet.wire(carriedOut, yOut, cut.registers.carried ? {} : { value: half('y_o'), label: false });
  return { x, y, key: gamma.bottom(), xOut: psi.right(), yOut };
}

const innerNames = (count: number): Cut['registers'] => ({
  gamma: 'gamma_q',
  ...(count === 2 && { phi: 'g_two.phi_q' }),
});

/** An instance of simon_split_round.sv with so many inner registers, drawn like cutRound(). */
export function splitRound(
  sheet: Sheet,
  instance: string,
  count: number,
  origin: Point,
  busy: Live<boolean>,
): RoundPins {
  if (!count) return simonRound(sheet, `${instance}.g_plain.u_round`, origin, false);
  const when: Live<boolean> = (moment) => moment.half === 'high' && busy(moment);
  const scope = `${instance}.g_split.`;
  return cutRound(sheet, { scope, registers: innerNames(count), edge: 'falling', when }, origin);
}

export const innerRows = (instance: string, count: number): SignalRow[] =>
  Object.entries(count ? innerNames(count) : {}).map(([label, name]) => ({
    label,
    signal: `${instance}.g_split.${name}`,
    role: 'data',
  }));

/** Narrows a condition to the half of the cycle that ends with the rising edge. */
export const beforeRise =
  (condition: Live<boolean>): Live<boolean> =>
  (moment) =>
    moment.half !== 'high' && condition(moment);

/** Says which half of the cycle it is. */
export function clockPanel(sheet: Sheet, { left, top }: { left: number; top: number }): Box {
  const lines = [
    ['first half', 'second half'],
    ['clk_i high', 'clk_i low'],
    ['next edge ↓', 'next edge ↑'],
  ] as const;
  const [, box] = sheet.group('Clock', 'control', () =>
    lines.forEach(([first, second], line) => {
      const text: Live<string> = ({ half }) => (half === 'high' ? first : second);
      const place = { left: left + 10, y: top + 30 + 16 * line };
      sheet.note(place, { length: 11, text }, { tone: line ? 'muted' : 'ink' });
    }),
  );
  return box;
}

/** What the inner registers take in the first half of a cycle. */
export const fallingClause = (count: number): string =>
  `at the falling edge gamma takes y ^ k${count === 2 ? ' and phi takes f(x)' : ''}`;
