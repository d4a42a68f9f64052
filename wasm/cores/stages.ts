// Verilator writes a pipeline out stage by stage. This rolls the like stages of the bulk build back
// into a loop over arrays, so that the compiler runs several at once in SIMD lanes. It moves
// Verilator's statements, and never changes what one computes.
import { greatest, groups } from 'd3-array';
import { at, range } from '../../web/lib/arrays';
import {
  codesOf,
  gather,
  memberName,
  rewriteBodies,
  type Statement,
  statementsOf,
} from './statements';

/** Part of the hash of each core that is rolled. Raise it when the same model would be rolled differently. */
export const rollingVersion = 1;

/** A variable of the generate loop. Its role is its name within a stage. */
interface Place {
  name: string;
  stage: number;
  role: string;
  /** Of the model's struct, and not a local variable. */
  isMember: boolean;
}

/**
 * An assignment, in words that are the same in like stages. It reads `now_…` if the stage has just
 * computed that, and otherwise its `own_…` or the `earlier_…` of the stage before.
 */
interface Step {
  statement: Statement;
  target: Place;
  value: string;
  /** What it XORs in, such as a round constant. `value` takes these from tables. */
  constants: string[];
}

const vectorBytes = 16;
const bytesOf: Record<string, number> = { CData: 1, SData: 2, IData: 4, QData: 8 };

const xoredConstant = /\b(0x[0-9a-f]+|\d+)U(LL)?(?= \^)/g;

const tableName = ({ role }: Place, index: number): string => `constants${index}_${role}`;

export class StageRoller {
  private readonly variable: RegExp;
  private readonly declaration: RegExp;
  /** The C++ type of each role that the struct holds. */
  private readonly types = new Map<string, string>();
  private readonly members: Place[];
  private readonly lastStage: number;

  /** `loop` is the path of the stages' generate loop, from the top module's name on. */
  constructor(
    private readonly header: string,
    loop: string,
  ) {
    const name = String.raw`(${memberName(loop)}__BRA__(\d+)__KET____DOT__(\w+))`;
    this.variable = new RegExp(String.raw`(vlSelfRef\.|vlSelf->)?\b${name}`, 'g');
    this.declaration = new RegExp(String.raw`^ *([CSIQ]Data)/\*\d+:\d+\*/ ${name};\n`, 'gm');
    this.members = [...header.matchAll(this.declaration)].map(
      ([, type = '', member = '', stage, role = '']) => {
        this.types.set(role, type);
        return { name: member, stage: Number(stage), role, isMember: true };
      },
    );
    if (!this.members.length) throw new Error(`The model has no generate loop ${loop}.`);
    this.lastStage = Math.max(...this.members.map(({ stage }) => stage));
  }

  /** The header, with an array for each role. The last vector may reach beyond the first stage. */
  get arrayHeader(): string {
    const length = this.lastStage + 1 + vectorBytes;
    const arrays = [...this.types].map(
      ([role, type]) => `alignas(${vectorBytes}) ${type} stage_${role}[${length}];\n`,
    );
    return this.header
      .replace(this.declaration, '')
      .replace(/^ *\/\/ INTERNAL VARIABLES/m, (next) => arrays.join('') + next);
  }

  /** A file of the model, on those arrays. */
  rewrite(source: string): string {
    const rolled = rewriteBodies(source, 'nba_sequent', (body) => this.roll(body));
    return this.replacePlaces(rolled, ({ name, stage, role, isMember }, text) =>
      isMember && this.types.has(role) ? text.replace(name, this.element(role, stage)) : text,
    );
  }

  /** The last stage comes first, so that a loop which counts up overwrites only what it has read. */
  private element(role: string, stage: number, more = ''): string {
    return `stage_${role}[${this.lastStage - stage}${more}]`;
  }

  private replacePlaces(code: string, replace: (place: Place, text: string) => string): string {
    return code.replace(this.variable, (text, owner, name: string, stage: string, role: string) =>
      replace({ name, stage: Number(stage), role, isMember: Boolean(owner) }, text),
    );
  }

  private stepsOf(statements: Statement[]): Step[] {
    const assigned = new Set<string>();
    return statements.flatMap((statement) => {
      const [, left = '', right = ''] = /^([\w.]+) = (.*);$/.exec(statement.code) ?? [];
      const targets: Place[] = [];
      this.replacePlaces(left, (place, text) => (targets.push(place), text));
      const [target] = targets;
      if (!target) return [];
      const constants: string[] = [];
      // Any other read keeps its stage's number, and so sets this stage apart.
      const value = this.replacePlaces(right, ({ name, stage, role, isMember }, text) => {
        const back = target.stage - stage;
        if (assigned.has(name)) return back ? text : `now_${role}`;
        return isMember && (back === 0 || back === 1)
          ? `${back ? 'earlier' : 'own'}_${role}`
          : text;
      }).replace(xoredConstant, (each) => `${tableName(target, constants.push(each) - 1)}[i]`);
      assigned.add(target.name);
      return { statement, target, value, constants };
    });
  }

  /** The steps of each stage in the longest row of like ones, from the last stage to the first. */
  private likeStages(steps: Step[]): Step[][] {
    const stages = range(this.lastStage + 1).map((index) =>
      steps.filter(({ target }) => target.stage === this.lastStage - index),
    );
    const texts = stages.map((stage) =>
      String(stage.map(({ target, value }) => [target.role, target.isMember, value]).sort()),
    );
    let row = 0;
    const rows = groups(stages, (_, index) => (texts[index] === texts[index - 1] ? row : ++row));
    return greatest(rows, ([, like]) => like.flat().length)?.[1] ?? [];
  }

  /** Whether later statements set all that a stage stores before anything reads it. */
  private isSetAfresh(stage: number, stored: string[], after: Statement[]): boolean {
    return this.members
      .filter((member) => member.stage === stage && stored.includes(member.role))
      .every(({ name }) => {
        const { code = '' } = after.find(({ names }) => names.has(name)) ?? {};
        return code.startsWith(`vlSelfRef.${name} = `) && code.split(name).length === 2;
      });
  }

  private roll(body: string): string {
    const statements = statementsOf(body);
    const stages = this.likeStages(this.stepsOf(statements));
    if (stages.length < 4) return body;
    const steps = stages.flat();
    const { before, after } = gather(statements, new Set(steps.map((step) => step.statement)));
    return [...codesOf(before), '{', ...this.loop(stages, after), '}', ...codesOf(after)].join(
      '\n',
    );
  }

  private loop(stages: Step[][], after: Statement[]): string[] {
    const steps = at(stages, 0);
    const last = at(steps, 0).target.stage;
    const stored = steps.filter(({ target }) => target.isMember).map(({ target }) => target.role);
    const lanes =
      vectorBytes / Math.max(...stored.map((role) => bytesOf[this.types.get(role) ?? ''] ?? 8));
    // Stages that are left over cost as much as a vector each, so the last vector is filled if it may be.
    const vectors = Math.ceil(stages.length / lanes);
    const spare = range(vectors * lanes - stages.length).map(
      (index) => last - stages.length - index,
    );
    const fills = spare.every((stage) => this.isSetAfresh(stage, stored, after));
    const count = stages.length + (fills ? spare.length : 0);

    const typeOf = ({ name, role, isMember }: Place): string =>
      (isMember && this.types.get(role)) || `decltype(${name})`;
    const tables = steps.flatMap(({ target, constants }) =>
      constants.map((_, index) => {
        const values = stages.map(
          (stage) => stage.find((step) => step.target.role === target.role)?.constants[index],
        );
        return `static constexpr ${typeOf(target)} ${tableName(target, index)}[${count}] = {${values.join()}};`;
      }),
    );
    const reads = new Set(steps.flatMap(({ value }) => value.match(/\b(own|earlier)_\w+/g) ?? []));
    const ofStage = (role: string, back = 0): string =>
      `vlSelfRef.${this.element(role, last - back, ' + i')}`;
    return [
      ...tables,
      `#pragma clang loop vectorize_width(${lanes}) interleave_count(1) unroll_count(${vectors})`,
      `for (int i = 0; i < ${count}; i++) {`,
      ...[...reads].map(
        (read) =>
          `const auto ${read} = ${ofStage(read.replace(/^[a-z]+_/, ''), Number(read.startsWith('earlier')))};`,
      ),
      ...steps.map(({ target, value }) => `const ${typeOf(target)} now_${target.role} = ${value};`),
      ...stored.map((role) => `${ofStage(role)} = now_${role};`),
      '}',
    ];
  }
}
