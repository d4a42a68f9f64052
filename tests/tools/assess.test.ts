// What decides a student's marks. The course's own solutions and wrong answers have their own test.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { bundledSources } from '../../web/designs/hdl';
import { designById } from '../../web/designs/registry';
import { macrosOf } from '../../web/designs/sources';
import { assess } from '../../web/features/assignments/assess/assess';
import { findAssignment } from '../../web/features/assignments/course/course';
import { catalogueProject } from '../../web/features/build/catalogueProject';
import { mainFigures } from '../../web/features/build/measure/figures';
import { measureCore } from '../../web/features/build/measure/measure';
import { readProject } from '../../web/features/build/read/read';
import { copyOf } from '../../web/features/build/screen/copyOf';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { projectOf, solutionOf, withEdits } from '../support/solutions';

const yosys = nodeYosys();
const seed = 7;

const checkOf = (id) => findAssignment(`simon32_64-${id}`).checks[0];
const [round, core, decrypt, contest] = ['round', 'core', 'decrypt', 'contest'].map(checkOf);
const assignmentOf = (...checks) => ({ ...findAssignment('simon32_64-core'), checks });
const roundWith = (...edits) => withEdits(solutionOf('simon32_64-round'), edits);
const coreWith = (...edits) => withEdits(solutionOf('simon32_64-core'), edits);

/** Stops at the first report, before any synthesis. */
async function verdictsOf(checks, files, settings = {}) {
  const stop = new AbortController();
  const options = { seed, signal: stop.signal, onProgress: (first) => stop.abort(first) };
  const project = { ...projectOf(files), ...settings };
  await assess(yosys, assignmentOf(...checks), project, options).catch((error) => {
    if (error !== stop.signal.reason) throw error;
  });
  return stop.signal.reason;
}

const verdictOf = async (check, files, settings?) =>
  (await verdictsOf([check], files, settings)).checks[0];

const measuredBy = async (check, files, tool = yosys) =>
  (await assess(tool, assignmentOf(check), projectOf(files), { seed })).checks[0];

const templateText = (name) => readFileSync(`web/features/build/templates/${name}`, 'utf8');
const lineAt = (files, { file, line }) => files[file].split('\n')[line - 1];
const laneOf = ({ failing }, name) => failing.waves.lanes.find((lane) => lane.name === name);
const atFirstWrong = (result, name) => {
  const [{ values, due }, column] = [laneOf(result, name), result.failing.waves.firstWrong];
  return [values[column], due[column]];
};

const sum = 'assign x_next = y ^ f ^ k;';
const output = 'assign block_out = {x, y};';
const rotation = ['{x[7:0], x[15:8]}', '{x[8:0], x[15:9]}'];
const reset = "if (rst) {busy, done} <= 2'b00;\n    else ";

describe('logic without a clock', () => {
  test('is proved, however it is written', async () => {
    const files = roundWith([sum, 'assign x_next = (y ^ f) + k - 2 * ((y ^ f) & k);']);
    expect(await verdictOf(round, files)).toMatchObject({ verdict: 'right', isProved: true });
  });

  test('a wrong rotation gets a case of two set bits, and the bit that is misread', async () => {
    const files = roundWith(rotation);
    const result = await verdictOf(round, files);
    expect(result.failing.statement).toBe(
      'With `x` = 0041, `y` = 0000 and `k` = 0000 (in hex), `x_next` is 0184 and should be 0104.',
    );
    expect(result.advice).toContain('does not read `x[15]` as it should, and reads `x[0]`');
    expect(atFirstWrong(result, 'x_next')).toEqual(['0184', '0104']);
    expect(lineAt(files, result.place)).toContain(sum);
  });

  test('a fault on one input in billions is found, with no bit set that it does not need', async () => {
    const rare = "assign x_next = y ^ f ^ k ^ 16'({x, y} == 32'hbeef1234);";
    const { failing } = await verdictOf(round, roundWith([sum, rare]));
    expect(failing.statement).toContain('`x` = beef, `y` = 1234 and `k` = 0000');
  });

  test.each([
    ['an x', "assign x_next = k == 16'hffff ? 'x : y ^ f ^ k;", 'has bits with no value'],
    ['an output that nothing drives', '', 'has bits with no value'],
    ['a latch', 'always @* if (k != 3) x_next = y ^ f ^ k;', 'what a latch has stored'],
    [
      'an initial value',
      'logic [15:0] t = y ^ k; assign x_next = t ^ f;',
      'has bits with no value',
    ],
    ['an initial block', 'initial x_next = y ^ f ^ k;', 'has bits with no value'],
  ])('%s does not slip through', async (_, text, headline) => {
    expect(await verdictOf(round, roundWith([sum, text]))).toMatchObject({
      verdict: 'wrong',
      headline: expect.stringContaining(headline),
    });
  });

  test('an initial value does not slip through in Verilog, where Yosys builds it as logic', async () => {
    const [text] = Object.values(roundWith([sum, 'reg [15:0] t = y ^ k; assign x_next = t ^ f;']));
    expect(await verdictOf(round, { 'round.v': text.replaceAll('logic', 'wire') })).toMatchObject({
      verdict: 'wrong',
      headline: expect.stringContaining('t gets only an initial value'),
    });
  });

  test.each([
    ['always_ff @(posedge more) x_next <= y ^ f ^ k;', 'wrong', 'what a flip-flop has stored'],
    ["assign x_next = y ^ f ^ k ^ 16'(more);", 'wrong', 'the input `more`'],
    [sum, 'right', 'proved'],
    ['always_comb begin automatic logic [15:0] t = y ^ f; x_next = t ^ k; end', 'right', 'proved'],
  ])('with a further input, "%s" is %s', async (text, verdict, headline) => {
    const files = roundWith([sum, text], ['simon_round (', 'simon_round (input logic more,']);
    expect(await verdictOf(round, files)).toMatchObject({
      verdict,
      headline: expect.stringContaining(headline),
    });
  });

  test.each([
    [
      '[15:0] k,',
      '[31:0] k,',
      'wrong',
      '`k` has 32 bits, and must have 16.',
      'the inputs `x` (16 bits)',
    ],
    [
      'input  logic [15:0] k,',
      'output logic [15:0] k,',
      'wrong',
      '`k` is an output, and must be an input.',
      '`k` (16 bits)',
    ],
    [
      'module simon_round',
      'module Simon_Round',
      'error',
      'There is no module `simon_round`.',
      '`Simon_Round`',
    ],
  ])('"%s" as "%s" is told what is expected', async (old, text, verdict, headline, advice) => {
    const result = await verdictOf(round, roundWith([old, text]));
    expect(result).toMatchObject({ verdict, headline, advice: expect.stringContaining(advice) });
  });

  describe('against a teacher’s module', () => {
    const half = (body) => `module half (input [3:0] a, output [2:0] y); ${body} endmodule`;
    const checkWith = (body) => ({ ...round, top: 'half', reference: { verilog: half(body) } });
    const evenOnly = checkWith("assign y = a[0] ? 3'bx : a / 2;");

    test('any value will do where that has an x', async () => {
      const markOf = async (body) => (await verdictOf(evenOnly, { 'a.v': half(body) })).verdict;
      expect(await markOf('assign y = a[3:1] | {3{a[0]}};')).toBe('right');
      expect(await markOf('assign y = a[2:0];')).toBe('wrong');
    });

    test.each(['assign y = b;', '', 'reg [2:0] q; always @(posedge a[0]) q <= a; assign y = q;'])(
      'a reference of "%s" is the fault of the assignment',
      async (body) => {
        expect(await verdictOf(checkWith(body), { 'a.v': half('assign y = 0;') })).toMatchObject({
          verdict: 'error',
          headline: expect.stringContaining('The fault is in the assignment'),
        });
      },
    );
  });
});

describe('a wrong core', () => {
  test('gets its line, and a small case that goes wrong in the same round', async () => {
    const files = coreWith(rotation);
    const result = await verdictOf(core, files);
    expect(result.headline).toContain('wrong from round 0');
    expect(lineAt(files, result.place)).toContain(rotation[1]);
    expect(result.failing.statement).toContain('Encrypt 01040000 under the key 0000000000000000.');
    const { columns, lanes, firstWrong } = result.failing.waves;
    expect(columns.length).toBeLessThanOrEqual(12);
    expect(lanes.map(({ values }) => values.length)).toEqual(lanes.map(() => columns.length));
    expect(laneOf(result, 'after round').values[firstWrong]).toBe('0');
    expect(atFirstWrong(result, 'block_out')).toEqual(['06100104', '04100104']);
  });

  test('of two rounds a cycle is held to every second round', async () => {
    const files = withEdits(solutionOf('simon32_64-two-rounds'), [rotation]);
    const { values } = laneOf(await verdictOf(core, files), 'after round');
    expect(values.filter(Boolean)).toEqual(['1', '3']);
  });

  test('that never finishes gets waves with its counter', async () => {
    const result = await verdictOf(core, coreWith(["round == 5'd31", "round == 6'd32"]));
    expect(result.headline).toContain('never finishes');
    expect(atFirstWrong(result, 'done')).toEqual(['0', '1']);
    expect(laneOf(result, 'round').values.slice(1, 3)).toEqual(['00', '01']);
  });

  test('that lacks a reset gets a power-up, and one block', async () => {
    const { failing } = await verdictOf(core, coreWith([reset, '']));
    expect(failing.statement).toMatch(
      /^Power up with `busy` = 1[^.]*, then encrypt 0+ under the key 0+\./,
    );
  });

  const late = `logic [3:0] n;
    always_ff @(posedge clk) n <= rst ? 4'd0 : n + 4'(done);
    assign block_out = {x, y} ^ 32'(n == 15);`;
  const rare = "<= block_in ^ 32'(block_in == 32'hdeadbeef);";
  const swapped = [
    ['{x, y} <= block_in', '{y, x} <= block_in'],
    [output, 'assign block_out = {y, x};'],
  ];
  const fixedKey = ['<= key;', "<= 64'h1918111009080100;"];
  const table = `module answers (input [63:0] key, input [31:0] plaintext, output [31:0] ciphertext);
    assign ciphertext = plaintext == 32'h65656877 ? 32'hc69be9bb : 0;
  endmodule`;

  test.each([
    ['only in its 16th block', core, coreWith([output, late]), 'Block 16 is wrong'],
    [
      'only for one block',
      core,
      coreWith(['<= block_in;', rare]),
      'Encrypt deadbeef under the key 0000',
    ],
    ['in another order', core, coreWith(...swapped), 'Word order'],
    [
      'with other ports',
      core,
      coreWith(['] key,', '] k,'], ['<= key;', '<= k;']),
      'no input "key"',
    ],
    ['that ignores its key', core, coreWith(fixedKey), 'not under a fresh one'],
    [
      'with no port for a key',
      contest,
      coreWith(fixedKey, ['input  logic [63:0] key,', '']),
      'takes no key',
    ],
    ['that is a table', contest, { 'a.v': table }, 'not that of a fresh key and block'],
    [
      'of another cipher',
      contest,
      { 'a.sv': templateText('speck32_64_unrolled.sv') },
      'It computes SPECK 32/64',
    ],
    [
      'of another size',
      contest,
      { 'a.sv': templateText('simon64_128.sv') },
      'It computes SIMON 64/128',
    ],
    [
      'that ignores the direction',
      decrypt,
      coreWith(['start,\n', 'start, decrypt,\n']),
      'encrypts where it must decrypt',
    ],
    [
      'of the other direction',
      { ...core, directions: ['decrypt'] },
      coreWith(),
      'encrypts where it must decrypt',
    ],
    [
      'of one direction',
      { ...contest, directions: ['encrypt', 'decrypt'] },
      coreWith(),
      'does not decrypt',
    ],
  ])('%s is not right', async (_, check, files, text) => {
    const { verdict, headline, advice, failing, measures } = await verdictOf(check, files);
    expect([headline, advice, failing?.statement].join(' ')).toContain(text);
    expect([verdict, measures]).toEqual(['wrong', {}]);
  });

  test('the catalogue’s single round does not pass for its cipher', async () => {
    const copy = await copyOf(designById('simon64_128-round'));
    const result = await verdictOf({ ...contest, cipher: 'simon64_128' }, copy.files, copy);
    expect(result).toMatchObject({
      verdict: 'wrong',
      headline: expect.stringContaining('only one round'),
    });
  });

  test('a ROM that is filled from outside does not pass', async () => {
    const design = designs.find(({ keysInRom }) => keysInRom);
    const project = catalogueProject(design, bundledSources(design), macrosOf.bulk);
    const check = { ...contest, cipher: design.cipher.name };
    expect(await verdictOf(check, project.files, project)).toMatchObject({
      verdict: 'wrong',
      headline: expect.stringContaining('the contents of `key_rom`'),
    });
  });
});

describe('a right core', () => {
  test('may need initial values only where the task has no reset', async () => {
    const files = coreWith([reset, ''], ['busy, last;', 'busy = 0, last;\n  initial done = 0;']);
    const headline = expect.stringContaining('only thanks to the initial value of `busy`');
    expect(await verdictOf(core, files)).toMatchObject({ verdict: 'wrong', headline });
    expect(await verdictOf(contest, files)).toMatchObject({ verdict: 'right', headline });
  });

  test('is judged by the task’s cipher, top and protocol, whatever its settings say', async () => {
    const settings = { top: 'simon_round', cipher: 'aes128', protocol: 'nonsense' };
    const result = await verdictOf(core, coreWith(), settings);
    expect(result).toMatchObject({ verdict: 'right', top: 'simon_core' });
    expect(result.notes.join(' ')).toContain('It is proved too.');
  });

  test('pays for each cycle that its own protocol waits', async () => {
    const steps = 'set start = 1, key = key, block_in = block\n  take block_out when done';
    const protocol = `reset rst high\nfor each block:\n  ${steps}\n  wait 10 cycles`;
    expect((await verdictOf(contest, coreWith(), { protocol })).measures.cycles).toBe(44);
  });

  test('is counted at its slowest, if its time depends on the block', async () => {
    const slow = `always_ff @(posedge clk) begin
        if (start) slow <= &block_in[3:0];
        later <= !rst && last;
        if (last) block_out <= {x_next, y_next};
      end`;
    const flags = ['(busy && !last), last}', '(busy && !last), slow ? later : last}'];
    const files = coreWith([output, slow], flags, ['busy, last;', 'busy, last, slow, later;']);
    const { measures } = await verdictOf(core, files);
    expect(measures).toEqual({ cycles: 35, latency: 35 });
  });

  test('is found among broken benches, the starter and an older copy', async () => {
    const files = {
      ...findAssignment('simon32_64-contest').starter,
      ...coreWith(),
      'old/simon_round.sv': roundWith(rotation)['simon_round.sv'],
      'core_tb.sv':
        'module core_tb (input clk, input [63:0] key); simon_core dut (.clk .key); endmodule',
      'tb.v': 'module tb; initial begin /* ',
    };
    const { verdict, top, notes } = await verdictOf(contest, files);
    expect([verdict, top]).toEqual(['right', 'simon_core']);
    expect(notes).toContain(
      '`simon_round` was taken from simon_round.sv, and not from old/simon_round.sv.',
    );
  });
});

test('a done that comes again while the core is idle is named as that', async () => {
  const files = coreWith(
    ['last = busy && round', 'last = round'],
    ['if (start) begin', 'if (start || rst) begin'],
  );
  const result = await verdictOf(core, files);
  expect(result.headline).toBe('`done` announces a result while no block is under way.');
  expect(result.failing.statement).toMatch(
    /^Wait\. A result comes in cycle \d+, where none is due/,
  );
  expect(atFirstWrong(result, 'done')).toEqual(['1', '0']);
});

test('an untouched starter gives way to the same modules in another file', async () => {
  const starter = Object.entries(findAssignment('simon32_64-core').starter);
  const files = {
    ...Object.fromEntries(starter.map(([path, text]) => [path, text.replaceAll('\n', '\r\n')])),
    'my_solution.sv': Object.values(coreWith()).join('\n'),
  };
  expect(await verdictOf(core, files)).toMatchObject({ verdict: 'right' });
});

test('a fault in one module fails only the checks that need it', async () => {
  const text = Object.values(coreWith(['assign k_next', 'asign k_next ='])).join('\n');
  const { verdict, checks } = await verdictsOf([round, checkOf('key-step'), core], {
    'all.sv': text,
  });
  expect([verdict, ...checks.map((each) => each.verdict)]).toEqual([
    'error',
    'right',
    'error',
    'error',
  ]);
});

describe('figures', () => {
  test('come after the verdict, and are those of Build', async () => {
    const check = { ...round, goals: { ge: 1, areaUm2: 1e4 } };
    const [project, reports] = [projectOf(roundWith()), []];
    const onProgress = (report) => reports.push(report);
    const last = await assess(yosys, assignmentOf(check), project, { seed, onProgress });
    const statuses = ({ checks }) => checks[0].goals.map(({ status }) => status);
    expect([reports[0].verdict, reports[0].isFinished, last.isFinished]).toEqual([
      'right',
      false,
      true,
    ]);
    expect([statuses(reports[0]), statuses(last)]).toEqual([
      ['pending', 'pending'],
      ['missed', 'met'],
    ]);

    const { rtl } = await readProject(yosys, project);
    const flows = ['gates', 'ihp'];
    const { ge, ihp } = mainFigures(await measureCore(yosys, rtl, undefined, undefined, { flows }));
    expect(last.checks[0].measures).toEqual({ ge, ...ihp });
  });

  test('are not taken of wrong work', async () => {
    const scripts = [];
    const spy = (job) => (scripts.push(job.script), yosys(job));
    await measuredBy(core, coreWith(rotation), spy);
    expect(scripts).toEqual([expect.stringMatching(/^read_slang/)]);
  });

  test('that are late miss their goal, and leave the verdict', async () => {
    const late = (job) =>
      /\bsynth /.test(job.script)
        ? Promise.resolve({ end: 'late', log: '', files: {} })
        : yosys(job);
    const { verdict, goals } = await measuredBy(
      { ...round, goals: { clock: 1 } },
      roundWith(),
      late,
    );
    expect([verdict, goals]).toMatchObject([
      'right',
      [{ status: 'missed', reason: expect.stringContaining('stopped') }],
    ]);
  });

  const resetByLogic = `logic spare_q;
    wire clear = {x, y} == 77;
    always_ff @(posedge clk, posedge clear)
      if (clear) spare_q <= 1'b0;
      else spare_q <= 1'b1;
    assign spare = spare_q;`;

  test.each([
    ['a latch', 'always_latch if (done) block_out = {x, y};', 'cannot time a latch'],
    [
      'logic before an asynchronous reset',
      `${output}\n${resetByLogic}`,
      'asynchronous reset, so there is no clock',
    ],
    [
      'an x that makes synthesis drop the cipher',
      'wire [31:0] u; assign block_out = {x, y} ^ u ^ u;',
      'netlist does not do what the source does',
    ],
  ])('give no score to %s', async (_, text, note) => {
    const files = coreWith([output, text], ['done\n', 'done, spare\n']);
    const { verdict, measures, notes } = await measuredBy(contest, files);
    expect([verdict, measures.clock, measures.throughputPerArea]).toEqual([
      'right',
      undefined,
      undefined,
    ]);
    expect(notes.join(' ')).toContain(note);
  });

  test.each([
    ['a falling edge', 'always_ff @(negedge clk) block_out <= {x, y};'],
    [
      'the idle latch of a loop’s counter',
      `integer i;
      always @* begin
        block_out = 0;
        if (done) for (i = 0; i < 16; i = i + 1) {block_out[i+16], block_out[i]} = {x[i], y[i]};
      end`,
    ],
  ])('give a score to a core with %s', async (_, text) => {
    const { cycles, clock, areaUm2, throughputPerArea } = (
      await measuredBy(contest, coreWith([output, text]))
    ).measures;
    expect(throughputPerArea).toBeCloseTo((32 * clock) / cycles / (areaUm2 / 1e6));
  });
});
