// Slips in how a protocol hands out the shares of key and block.
import type { Kind } from '../../../../ciphers/cipher';
import { range } from '../../../../lib/arrays';
import { placeText } from './print';
import {
  type Drive,
  drivesOf,
  type Operand,
  type Protocol,
  shareCount,
  sharesIn,
} from './protocol';

interface Gap {
  message: string;
  advice: string;
  line?: number;
}

type Carrier = Drive & { value: Operand };

const overlap = ({ span: one }: Operand, { span: other }: Operand): boolean =>
  !one || !other || (one[1] <= other[0] && other[1] <= one[0]);

/** Only the first, since one slip tends to cause the next. */
function gapIn(protocol: Protocol, kind: Kind): Gap | undefined {
  const carriers = drivesOf(protocol).filter(
    (drive): drive is Carrier => typeof drive.value === 'object' && drive.value.kind === kind,
  );
  const masked = carriers.filter(({ value }) => sharesIn(value).length);
  const plain = carriers.find((each) => !masked.includes(each));
  if (masked.length && plain)
    return {
      message: `${placeText(plain.to)} gets the plain ${kind}, though other inputs get shares of it.`,
      advice: `Say which share it gets, as in "${kind} share 0".`,
      line: plain.line,
    };

  const giving = (share: number, part: Operand): Carrier[] =>
    masked.filter(({ value }) => sharesIn(value).includes(share) && overlap(value, part));
  for (const { to, value, line } of masked) {
    for (const share of sharesIn(value)) {
      const [first] = giving(share, value);
      if (first && placeText(first.to) !== placeText(to))
        return {
          message: `Share ${share} of the ${kind} goes to both ${placeText(first.to)} and ${placeText(to)}.`,
          advice: 'Give each input a share of its own. They count from 0.',
          line,
        };
    }
  }
  const shares = range(Math.max(2, shareCount(protocol, kind)));
  for (const { value, line } of masked) {
    const missing = shares.find((share) => !giving(share, value).length);
    if (missing !== undefined)
      return {
        message: `No input gets share ${missing} of ${value.span ? 'this part of ' : ''}the ${kind}.`,
        advice: `Shares count from 0, and the ${kind} is the XOR of all of them.`,
        line,
      };
  }
  return undefined;
}

export const sharingGaps = (protocol: Protocol): Gap[] =>
  (['key', 'block'] as const).flatMap((kind) => gapIn(protocol, kind) ?? []);
