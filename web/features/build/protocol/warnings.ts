// What discovery had to put up with to get a right answer. It may be meant, but must not pass in silence.
import { inWords } from '../../../lib/text';
import type { Problem } from '../problem';
import type { Bench } from './discover/bench';
import { isNamed } from './discover/names';
import type { Found } from './found';
import { orderText } from './language/print';
import { drivesOf, setsDirection } from './language/protocol';

/** An order of its own is more often a slip than a convention. */
function orderWarnings({ protocol }: Found): Problem[] {
  return drivesOf(protocol).flatMap(({ value }): Problem[] =>
    typeof value === 'object' && value.order.length
      ? [
          {
            severity: 'warning',
            message: `The core is right only if its ${value.kind === 'key' ? 'key comes' : 'block and result come'}${orderText(value.order)}.`,
            advice: 'If that is not meant, look at how its ports are wired.',
          },
        ]
      : [],
  );
}

/** A flag that comes at the wrong time is passed over if its name does not say what it is. */
function flagWarnings({ protocol, confirmed }: Found, { flags, pins }: Bench): Problem[] {
  const isHeeded = [...protocol.block, ...protocol.result].some(({ guard }) => guard.length);
  if (!confirmed || !pins.clock || !flags.length || isHeeded) return [];
  const names = inWords(flags);
  return [
    {
      severity: 'warning',
      message: `The result is taken after a fixed time, because ${names} did not show when it is there.`,
      advice: 'If an output is meant to show that, look at the cycle in which it comes.',
    },
  ];
}

function modeWarnings({ untried }: Found): Problem[] {
  if (!untried) return [];
  const { port, level } = untried;
  return [
    {
      severity: 'warning',
      message: `With ${port} = ${level} the core neither encrypts nor decrypts rightly. The verdict leaves that out.`,
      advice: `If it is meant to decrypt then, write “always ${port} = ${level ? 'decrypt' : 'encrypt'}” in the protocol to find the mistake.`,
    },
  ];
}

function directionWarnings({ ignored, onlyDecrypts }: Found): Problem[] {
  if (!ignored) return [];
  return [
    {
      severity: 'warning',
      message: `The core ${onlyDecrypts ? 'decrypts' : 'encrypts'} whether ${ignored} is 0 or 1.`,
      advice: 'If that input is meant to choose the direction, look at where it is read.',
    },
  ];
}

/** A plain `rst` is often active low, so only a name that says its level counts. */
function levelWarnings({ protocol, confirmed }: Found): Problem[] {
  const { reset } = protocol;
  const direction = drivesOf(protocol).find(setsDirection);
  const port = direction?.to[0]?.port ?? '';
  const [does, other] =
    direction?.value === 'encrypt'
      ? (['encrypt', 'decrypt'] as const)
      : (['decrypt', 'encrypt'] as const);
  const messages = [
    reset?.level === 1 &&
      isNamed(reset.port, 'inverted') &&
      `${reset.port} resets the core when it is high, though its name says low.`,
    isNamed(port, other) &&
      !isNamed(port, does, 'inverted') &&
      `With ${port} = 1 the core ${does}s, though the name says that it ${other}s.`,
  ];
  const advice = 'If that is not meant, look for a missing or a needless “!”.';
  return messages.flatMap((message): Problem[] =>
    confirmed && message ? [{ severity: 'warning', message, advice }] : [],
  );
}

export const warningsOn = (found: Found, bench: Bench): Problem[] => [
  ...orderWarnings(found),
  ...flagWarnings(found, bench),
  ...modeWarnings(found),
  ...directionWarnings(found),
  ...levelWarnings(found),
];
