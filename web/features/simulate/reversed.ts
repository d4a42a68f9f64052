import { type Form, spell } from './form';
import type { Session } from './session';

/** The inputs that undo a run: its results, in the other direction. */
export function reversedForm(form: Form, { design, outputs }: Session): Form {
  const blocks = form.blocks.map((block, index) => {
    const output = outputs[index];
    return output === undefined
      ? block
      : { ...block, text: spell(output, design.cipher, 'block', form.order) };
  });
  return { ...form, blocks, seeded: undefined, decrypt: !form.decrypt };
}
