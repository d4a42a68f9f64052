// What the README and cipher_top say of a core's defences.
import type { Design } from '../../../designs/design';
import { sharesOf } from './verilog';

/** One sentence, for the head of each file. */
export function hardening({ protection }: Design): string {
  if (!protection) return 'The core is not hardened against side channels or faults.';
  if (protection.flaw) {
    return `The core is masked wrongly on purpose, and leaks by ${protection.flaw}. Never use it to keep a secret.`;
  }
  const open = protection.against === 'leakage' ? 'faults' : 'side channels';
  return `The core is a classroom model, untested on silicon, and not hardened against ${open}.`;
}

/** Rows for the table of ports. */
export const protectionPorts = ({ ports, protection }: Design): string[][] => [
  ...(ports.randomBits
    ? [['`random_i`', `${ports.randomBits}`, 'Fresh random bits in every cycle']]
    : []),
  ...(protection?.against === 'faults'
    ? [['`fault_o`', '1', 'High from a detected fault until a reset']]
    : []),
];

function masking(design: Design): string {
  const shares = sharesOf(design);
  const random = design.ports.randomBits
    ? '\n- Give `random_i` fresh, uniform bits in every cycle. With constant bits the results stay right, but the core leaks.'
    : '';
  return `## Masking

- \`key_i\`, \`data_i\` and \`result_o\` each carry ${shares} shares side by side, share 0 lowest. The value is their XOR.
  In the bare core the same holds for each word, and the widths given there are those of one share.
- Share each block and its key afresh, with uniform random masks. \`cipher_top\` gives a kept key to the core in
  the same shares again, so send the key with every block.${random}
- Each share has a shell of its own, so the shares never meet outside the core. The shells have not been tested for leakage.
- Keep the \`keep_hierarchy\` attributes, or synthesis may mix the logic of the shares.
- The bench draws random shares (\`sharing.sv\`). It checks the results, and says nothing of leakage.`;
}

const detection = `## Faults

- \`fault_o\` rises when the two copies disagree. No result leaves the core from then on, until a reset.
- The comparison and the shell exist once, so a fault in them is not detected. Nor is the same fault in both copies.
- Keep the \`keep_hierarchy\` attributes, or synthesis may merge the copies.
- The bench injects no fault. It fails if \`fault_o\` is ever anything but low.`;

/** A section of the README, or none. */
export function protectionSection(design: Design): string {
  if (sharesOf(design) > 1) return masking(design);
  return design.protection?.against === 'faults' ? detection : '';
}
