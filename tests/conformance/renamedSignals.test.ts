import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { currentSignalName } from '../../web/designs/renamedSignals';
import { loadCore } from '../support/cores';

// By design: one name of each kind that release 0.1.0 had and that is not only for teaching.
const released = JSON.parse(readFileSync('tests/fixtures/signals-0.1.0.json', 'utf8'));

test.each(Object.entries(released))('links to the signals of %s still work', async (id, names) => {
  const design = designById(id);
  const signals = (await loadCore(design)).signals;
  expect(names.filter((name) => !signals.has(currentSignalName(design, name)))).toEqual([]);
  expect([...signals.keys()].filter((name) => currentSignalName(design, name) !== name)).toEqual(
    [],
  );
});
