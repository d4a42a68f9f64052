import { readFileSync } from 'node:fs';
import { templates } from '../../web/features/build/templates';

const fixture = (top) => ({
  project: {
    ...{ name: top, top, parameters: {}, defines: {} },
    files: { 'verdicts.v': readFileSync('tests/fixtures/hdl/verdicts.v', 'utf8') },
  },
});

/** The template with a key of 80 bits, as only that size has a published vector. */
function present80() {
  const { 'present128.v': top, ...files } = templates.present.project.files;
  files['present80.v'] = top
    .replaceAll('128', '80')
    .replaceAll('127:0', '79:0')
    .replace('127:64', '79:16');
  files['present_key_step.v'] = readFileSync('tests/fixtures/hdl/present80_key_step.v', 'utf8');
  return { project: { ...templates.present.project, files } };
}

const cores = {
  ...templates,
  present: present80(),
  table: fixture('simon_key_table'),
  twice: fixture('speck_twice'),
};

/** A sample core with some texts replaced. `lineOf` finds a text in the result, as `file:line`. */
export function edited(template, ...edits) {
  const { project } = cores[template];
  const files = { ...project.files };
  for (const [old, replacement] of edits) {
    const file = Object.keys(files).find((each) => files[each].includes(old));
    if (!file) throw new Error(`The template has no ${old}`);
    files[file] = files[file].replace(old, () => replacement);
  }
  function lineOf(text) {
    const file = Object.keys(files).find((each) => files[each].includes(text));
    return `${file}:${files[file].split(text)[0].split('\n').length}`;
  }
  return { project: { ...project, files }, lineOf };
}

const inline = ['(rot_a & rot_b) ^ rot_c;', '(rol(x, 1) & rol(x, 8))\n ^ rol(x, 3);'];
const withRol = [
  '  // One round.',
  'function automatic logic [31:0] rol(logic [31:0] v, int n);\n return (v << n) | (v >> (32 - n));\n endfunction',
];

/** What is planted, the part and step at fault, the mistake's name, and the edits. The first marks the line, unless a text follows. */
// prettier-ignore
export const plantedFaults = [
  ['a rotation by 7', 'simon', 'state 0', /amount/, [['{x[23:0], x[31:24]}', '{x[24:0], x[31:25]}']]],
  ['a rotation by 3', 'simon', 'state 0', /amount/, [['{x[29:0], x[31:30]}', '{x[28:0], x[31:29]}']]],
  ['a rotation by another’s amount', 'simon', 'state 0', /amount/, [['{x[29:0], x[31:30]}', '{x[30:0],x[31]}']]],
  ['the same before the AND', 'simon', 'state 0', /amount/, [['{x[23:0], x[31:24]}', '{x[29:0],x[31:30]}']]],
  ['a rotation that no list of mistakes has', 'simon', 'state 0', undefined, [['{x[23:0], x[31:24]}', '{x[12:0], x[31:13]}']]],
  ['a rotation in a call', 'simon', 'state 0', /amount/, [inline, withRol], 'rol(x, 3)'],
  ['OR for AND', 'simon', 'state 0', /OR for AND/, [['rot_a & rot_b', 'rot_a | rot_b']]],
  ['a missing term', 'simon', 'state 0', /missing/, [['y ^ f ^ k0', 'y ^ f ']]],
  ['a rotation in the key schedule', 'simon', 'key 4', /amount/, [['{k3[2:0], k3[31:3]}', '{k3[3:0], k3[31:4]}']]],
  ['its second rotation', 'simon', 'key 4', /direction/, [['{mixed[0], mixed[31:1]}', '{mixed[30:0], mixed[31]}']]],
  ['a wrong constant', 'simon', 'key 4', undefined, [["32'd3", "32'd7"]]],
  ['z from the wrong end', 'simon', 'key 6', /wrong end/, [['Z[61-round]', 'Z[round]']]],
  ['one wrong bit of z', 'simon', 'key 24', undefined, [['110110111010110001100', '110110111010110001101']], 'Z[61-round]'],
  ['the key’s words in reverse', 'simon', 'key 0', /order/, [['{k3, k2, k1, k0} <= key', '{k0, k1, k2, k3} <= key']]],
  ['swapped halves', 'simon', 'state 0', /order/, [['{x, y} <= plaintext', '{y, x} <= plaintext']]],
  ['a round too few', 'simon', 'state 43', /too few|early/, [['ROUNDS - 1', 'ROUNDS - 2']]],
  ['a round too many', 'simon', 'state 43', /too many/, [["6'(ROUNDS - 1)", "6'(ROUNDS)"]]],
  ['a late key', 'simon', 'key 1', /late/, [['      y <= x;', '      y <= x;\n late <= k0;'], ['y ^ f ^ k0', 'y ^ f ^ late'], ['  logic        busy;', 'logic busy; logic [31:0] late;'], ["round <= 6'd0;", "round <= 6'd0; late <= key[31:0];"]], 'late <= k0'],
  ['a word that is not moved on', 'simon', 'state 0', /overwritten/, [['y <= x;', 'y <= x_next;']]],
  ['SPECK’s rotation', 'speck', 'state 0', /another block size/, [['{x[7:0], x[31:8]}', '{x[6:0], x[31:7]}']]],
  ['XOR for SPECK’s addition', 'speck', 'state 0', /XOR for/, [['x_rot + y', 'x_rot ^ y']]],
  ['SPECK’s key rotation', 'speck', 'key 1', /another block size/, [['{k[28:0], k[31:29]}', '{k[29:0], k[31:30]}']]],
  ['SPECK’s counter', 'speck', 'key 1', /off by one/, [["{27'b0, round}", "{27'b0, round + 5'd1}"]]],
  ['an S-box entry', 'present', 'state 2', /entry of the S-box/, [["4'h9: y = 4'he", "4'h9: y = 4'hd"]]],
  ['PRESENT’s permutation', 'present', 'state 0', /inverted/, [['(16*i)%63', '(4*i)%63']]],
  ['PRESENT’s key rotation', 'present', 'key 1', /direction/, [['{key_state[18:0], key_state[79:19]}', '{key_state[60:0], key_state[79:61]}']]],
  ['PRESENT’s round key', 'present', 'key 0', /register/, [['key_state[79:16]', 'key_state[63:0]']]],
  ['a rotation in a pipeline', 'pipeline', 'state 0', /amount/, [['{x[15:0], x[23:16]}', '{x[16:0], x[23:17]}']]],
  ['its key schedule', 'pipeline', 'key 4', /amount/, [['{k3[2:0], k3[23:3]}', '{k3[1:0], k3[23:2]}']]],
  ['a rotation with no clock', 'unrolled', 'state 0', /amount/, [['{y[13:0], y[15:14]}', '{y[12:0], y[15:13]}']]],
  ['a call on its own line', 'table', 'state 0', /amount/, [['^ rotl(a, 2)', '^ rotl(a, 3)']]],
  ['a rotation on the way into a table', 'table', 'key 4', /direction/, [['1], 13)', '1], 3)']]],
  ['a constant on the way into a table', 'table', 'key 4', undefined, [["16'hfffc", "16'hfffd"]]],
  ['the keys of decryption', 'table', 'key 0', undefined, [['31 - i :', '30 - i :']]],
  ['a state machine that leaves early', 'table', 'state 31', /early/, [["i == 5'd31", "i == 5'd30"]]],
  ['words that are not exchanged', 'table', 'state 0', /not exchanged/, [[': {mixed, a}', ': {a, mixed}']]],
  ['a rotation in two rounds a cycle', 'twice', 'state 0', /amount/, [['{s[13:0], s[15:14]}', '{s[12:0], s[15:13]}']]],
];
