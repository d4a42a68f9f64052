// What an assignment asks of a core beyond right results. Build lets these pass, with a note.
import { type Cipher, cipherTitle, isSameCipher } from '../../../../ciphers/cipher';
import { models } from '../../../../ciphers/models';
import { placesOf } from '../../../../engine/sourceMap';
import { at } from '../../../../lib/arrays';
import { nodesInUse } from '../../../../netlist/circuit';
import { nodeOf } from '../../../../netlist/graph';
import { isBlankProtocol, parseProtocol } from '../../../build/protocol/language/parse';
import { pinsOf } from '../../../build/protocol/language/protocol';
import { fitsOf } from '../../../build/protocol/fits';
import type { Rtl } from '../../../build/stages';
import type { Project } from '../../../build/project';
import { attemptsFor, offerOf, plainRun } from '../../../build/verdict/attempts';
import type { Bench } from '../../../build/verdict/bench';
import { inCode } from '../../../build/verdict/circumstances';
import { reliedOnInitials } from '../../../build/verdict/leftovers';
import type { CoreCheck } from '../../assignment';
import type { Said } from '../judged';

const wrong = (headline: string, advice: string, signal?: string, rtl?: Rtl): Said => ({
  ...{ verdict: 'wrong', headline, advice },
  place: signal && rtl ? placesOf(rtl.sourceMap, signal).declared : undefined,
});

const isWrongCipher = (own: Cipher, due: Cipher): Said =>
  wrong(
    `It computes ${own.name === due.name ? 'only one round' : cipherTitle(own)}, and the task is ${cipherTitle(due)}.`,
    'Check that this is the right core for this assignment.',
  );

/** If the core is a right one of another cipher, which would explain all else that is wrong with it. */
export function otherCipher(rtl: Rtl, project: Project): Said | undefined {
  const due = models.find(({ name }) => name === project.cipher);
  const [fit] = fitsOf(rtl, { ...project, cipher: undefined }).fits;
  return due && fit?.confirmed && !isSameCipher(fit.cipher, due)
    ? isWrongCipher(fit.cipher, due)
    : undefined;
}

/** A simulation fills such a ROM or leaves zeros in it, but synthesis would take the logic behind it away. */
function blankRom({ rtl }: Bench): Said | undefined {
  const { roms, inputs } = rtl.circuit;
  const used = nodesInUse(rtl.circuit);
  const rom = roms.find((name) => inputs[name]?.some((bit) => used[nodeOf(bit)]));
  return rom === undefined
    ? undefined
    : wrong(
        `It needs the contents of \`${rom}\`, which the source does not give.`,
        'A core must be complete in itself, and work out its round keys from the key that it is given.',
        rom,
        rtl,
      );
}

function fixedKey({ keepsKey, fixedKey: key }: Bench): Said | undefined {
  return keepsKey || key !== undefined
    ? wrong(
        'It takes no key, or does not use the one that it is given.',
        'The core must work under any key that comes in through its ports.',
      )
    : undefined;
}

/** It gives the right result of the opposite direction. */
export function turnedRound(bench: Bench): Said | undefined {
  const { model, seed, directions } = bench;
  const turned = directions.filter((decrypt) => {
    const run = plainRun(bench, seed, decrypt);
    const offer = { ...offerOf(model, { ...run, decrypt: !decrypt }), decrypt };
    return bench.firstFailing([{ offers: [offer] }]) < 0;
  });
  if (!turned.length) return undefined;
  const [due, done] = at(turned, 0) ? ['decrypt', 'encrypt'] : ['encrypt', 'decrypt'];
  return wrong(
    `It ${done}s where it must ${due}.`,
    directions.length > 1
      ? 'Look at where the input that chooses the direction is read.'
      : 'Encryption runs the rounds from the first to the last, and decryption undoes them from the last to the first.',
  );
}

/** These hold whatever the workbench's verdict is. */
export function brokenRule(bench: Bench, check: CoreCheck): Said | undefined {
  const due = models.find(({ name }) => name === check.cipher);
  if (due && !isSameCipher(bench.model, due)) return isWrongCipher(bench.model, due);
  // Splitting and joining shares is in no area, so only the task's own protocol may ask for it.
  if (bench.fit.ports.shares && isBlankProtocol(check.protocol))
    return wrong(
      'It takes and gives its values in shares, so its ports never have the cipher’s result.',
      'A core must take a plain key and block, and give a plain result.',
    );
  return blankRom(bench) ?? (bench.fit.confirmed ? fixedKey(bench) : undefined);
}

/** For a core that the workbench has found right. */
export function shortfall(bench: Bench, check: CoreCheck): Said | undefined {
  const { directions, rtl } = bench;
  const lacking = check.directions.find((each) => !directions.includes(each === 'decrypt'));
  if (lacking)
    return wrong(
      `It does not ${lacking}, and the task asks for both directions.`,
      'If an input is meant to choose the direction, name it in the protocol, as in `always mode = decrypt`, to have the mistake found.',
    );

  // Where the ports are the student's choice, so is the reset, and a flip-flop's reset pin costs no area.
  const hasReset =
    !isBlankProtocol(check.protocol) &&
    parseProtocol(check.protocol ?? '', pinsOf(rtl.circuit)).protocol?.reset;
  const initialised = hasReset ? reliedOnInitials(bench, attemptsFor(bench, [])) : [];
  return hasReset && initialised.length
    ? wrong(
        `It works only thanks to the initial value of ${inCode(initialised)}.`,
        `A chip has no initial values, so the task has a reset. Give \`${at(initialised, 0)}\` its value while \`${hasReset.port}\` resets the core.`,
        at(initialised, 0),
        rtl,
      )
    : fixedKey(bench);
}
