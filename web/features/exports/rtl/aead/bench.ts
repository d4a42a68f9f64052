// The top module and the test bench of a core with labelled blocks.
import { sum } from 'd3-array';
import { kindOfLabel } from '../../../../ciphers/bytes/frames';
import { cipherTitle } from '../../../../ciphers/cipher';
import { modelOf } from '../../../../ciphers/models';
import { type Design, designTitle } from '../../../../designs/design';
import { at } from '../../../../lib/arrays';
import { hardening } from '../protection';
import { dumping } from '../testBench';
import { bit, type Connection, instance, literal, wireOf } from '../verilog';
import { resultsOf, type Trial } from './trials';

export const aeadTopName = 'aead_top';

const pinsOf = ({ ports }: Design): [name: string, bits: number][] =>
  Object.entries({
    ...{ clk_i: 1, rst_i: 1, key_valid_i: 1, key_ready_o: 1, key_i: ports.key.width },
    ...{
      data_valid_i: 1,
      data_ready_o: 1,
      data_i: ports.data.width,
      data_label_i: 8,
      decrypt_i: 1,
    },
    ...{ result_valid_o: 1, result_o: ports.result.width },
  });

const declared = (name: string, bits: number): string =>
  `logic ${(bits > 1 ? `[${bits - 1}:0]` : '').padEnd(6)} ${name}`;

export function aeadTop(design: Design): string {
  const pins = pinsOf(design);
  const ports = pins.map(
    ([pin, bits]) => `  ${pin.endsWith('_i') ? 'input ' : 'output'} ${declared(pin, bits)}`,
  );
  return `// ${cipherTitle(design.cipher)}, ${designTitle(design)}: the bare core with its parameters set.
// There is no shell, so keep the rules in README.md.
// ${hardening(design)}
module ${aeadTopName} (
${ports.join(',\n')}
);

${instance(
  design.top,
  'u_core',
  Object.entries(design.parameters),
  pins.map(([pin]) => [pin, pin]),
)}

endmodule
`;
}

/** What is expected comes from the reference model, so that the RTL never marks its own work. */
export function messageBench(design: Design, trials: Trial[], patience: number): string {
  let [lastKey, number]: [bigint | undefined, number] = [undefined, 0];
  const messages = trials.map((trial) => {
    const results = resultsOf(modelOf(design.cipher), trial);
    const lines = trial.blocks.flatMap(({ key, value, label = 0 }, index) => {
      const kind = kindOfLabel(label);
      const isNew = key !== lastKey;
      lastKey = key;
      const given = [bit(trial.decrypt), literal(BigInt(label), 8), literal(value, 128)].join(', ');
      const call =
        kind === 'nonce' || kind === 'ad'
          ? `add_silent(${given})`
          : kind === 'text' && trial.isSecret
            ? `add_unchecked(${given})`
            : `add(${given}, ${literal(at(results, index), 128)})`;
      return [
        ...(isNew ? [`u_tester.add_key(${literal(key, 128)});`] : []),
        `u_tester.${call};  // ${++number}: ${kind}`,
      ];
    });
    return [`// ${trial.title}`, ...lines].map((line) => `    ${line}`).join('\n');
  });
  const pins = pinsOf(design);
  const settings: Connection[] = [
    ['Width', design.ports.data.width],
    ['Patience', patience],
    ['MostBlocks', Math.max(1024, 2 * sum(trials, ({ blocks }) => blocks.length))],
  ];

  return `// Self-checking test bench for ${design.id}. README.md says how to run it.
module tb;

${pins.map(([pin, bits]) => `  ${declared(wireOf(pin), bits)};`).join('\n')}

${instance(
  aeadTopName,
  'u_core',
  [],
  pins.map(([pin]) => [pin, wireOf(pin)]),
)}

${instance('message_tester', 'u_tester', settings)}

  // Decrypt, label, block, and the result of a software model. Each value has its first byte highest.
  initial begin
${messages.join('\n\n')}
  end

${dumping}

endmodule
`;
}
