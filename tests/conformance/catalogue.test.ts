import { beforeAll, describe, expect, test } from 'vitest';
import { sourceHash } from '../../wasm/cores/recipe';
import { isRegister } from '../../web/engine/signals';
import { checksFor } from '../support/conformance';
import { designsUnderTest, loadCore } from '../support/cores';

describe.each(designsUnderTest.map((design) => [design.id, design]))('%s', (_id, design) => {
  let core;
  beforeAll(async () => {
    core = await loadCore(design);
  });

  test('is built from the current sources', () => {
    expect(core.sourceHash, 'run `npm run cores`').toBe(sourceHash(design));
  });

  test('counts the toggles of every flip-flop as a register’s', () => {
    const masks = [...core.signals.values()].filter(isRegister).map((each) => each.counted);
    const bits = masks
      .map((mask = 0n) => mask.toString(2))
      .join('')
      .replaceAll('0', '').length;
    expect(bits).toBeGreaterThanOrEqual(core.flipFlops);
  });

  // The kinds come from Verilator alone, so this holds them and our style against each other.
  test('has signals of the kinds that their names promise', () => {
    const misnamed = [...core.signals.values()].filter((signal) => {
      const { name, kind, port, teaching } = signal;
      const suffix = /_([qio])(\[\d+\])?$/.exec(name)?.[1];
      return (
        isRegister(signal) !== (suffix === 'q') ||
        (isRegister(signal) && (kind === 'memory') !== name.endsWith(']')) ||
        (kind === 'rom') !== /(_rom|\.sbox)\[/.test(name) ||
        (kind === 'clock') !== /\bclk_i$/.test(name) ||
        port !== { i: 'input', o: 'output' }[suffix] ||
        Boolean(teaching) !== /teach|probe/.test(name)
      );
    });
    expect(misnamed).toEqual([]);
  });

  test.each(Object.entries(checksFor(design)))('%s', (_name, check) => check(core));
});
