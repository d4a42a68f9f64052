import { beforeAll, describe, expect, test } from 'vitest';
import { sourceHash } from '../../wasm/cores/recipe';
import { isRegister } from '../../web/engine/signals';
import { conformanceChecks } from '../support/conformance';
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

  test.each(Object.keys(conformanceChecks))('%s', (name) => conformanceChecks[name](core));
});
