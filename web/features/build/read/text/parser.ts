// Reads the structure of a module. It passes over whatever it does not know, and never fails.
import { connectionsIn, declarationsIn } from './lists';
import type { Block, Choice, Unit } from './syntax';
import { after, inside, isName, seek, split, type Token } from './tokens';

const words = (list: string): Set<string> => new Set(list.split(' '));

const processes = words('always always_ff always_comb always_latch initial final');
const prefixes = words('unique unique0 priority forever generate endgenerate');
const cases = words('case casex casez');
const passedOver = words('property sequence specify clocking class checker table');
const noDeclarations = words(
  'import export genvar defparam assert assume cover restrict bind modport default timeunit timeprecision return break continue disable release deassign void',
);
const gates = words('and or xor nand nor xnor not buf');
const netTypes = words('wire tri wand wor uwire');
const assigners = /^(<=|(<<<?|>>>?|[-+*/%&|^])?=|\+\+|--)$/;

/** Deeper than any real code, and well short of the end of the stack. */
const mostDepth = 500;

const emptyBlock = (name: string): Block => ({
  ...{ name, tokens: [], parameters: [], signals: [], types: [], counters: [], assignments: [] },
  ...{ instances: [], loops: [], choices: [], blocks: [], routines: [] },
});

/** Among a module's items, or among the statements of a process. */
type Context = 'items' | 'statements' | 'initial';

class Parser {
  private index = 0;
  private depth = 0;
  private process?: Token;
  /** How many generate constructs each block has had, which numbers those without a name. */
  private readonly constructs = new Map<Block, number>();

  constructor(private readonly tokens: Token[]) {}

  private get next(): string {
    return this.tokens[this.index]?.text ?? '';
  }

  private take(text: string): boolean {
    return this.next === text && Boolean(++this.index);
  }

  /** Steps over a bracket, and gives what is inside. */
  private bracket(): Token[] {
    const tokens = inside(this.tokens, this.index);
    this.index = after(this.tokens, this.index);
    return tokens;
  }

  private upTo(text: string): Token[] {
    const start = this.index;
    this.index = seek(this.tokens, [text], start) + 1;
    return this.tokens.slice(start, this.index - 1);
  }

  private label(): Token | undefined {
    return this.take(':') ? this.tokens[this.index++] : undefined;
  }

  private declare(block: Block, tokens: Token[], isLocal = true, process?: Token): void {
    const keyword = tokens[0]?.text ?? '';
    const found = declarationsIn(tokens, this.tokens[this.index - 1]);
    for (const each of found) {
      const first = each.type[0]?.text;
      if (keyword === 'typedef') block.types.push(each);
      else if (!isLocal || keyword === 'parameter' || keyword === 'localparam') {
        block.parameters.push({ ...each, isLocal: first === 'localparam' });
      } else {
        block.signals.push(each);
        if (!each.value.length) continue;
        const isInitial = !each.type.some(({ text }) => netTypes.has(text));
        const [left, right] = [[each.name], each.value.slice(1)];
        block.assignments.push({
          left,
          right,
          isInitial,
          isBlocking: true,
          ...(process && { process }),
        });
      }
    }
  }

  private assign(block: Block, tokens: Token[], context: Context): boolean {
    // After the target's first word come only selects and members.
    let index = after(tokens, 0);
    while (/^[[.]$/.test(tokens[index]?.text ?? '')) {
      index = tokens[index]?.text === '.' ? index + 2 : after(tokens, index);
    }
    const sign = tokens[index]?.text ?? '';
    if (!assigners.test(sign) || /^(reg|logic|wire|bit)$/.test(tokens[0]?.text ?? '')) return false;
    const [left, right] = [tokens.slice(0, index), tokens.slice(index + 1)];
    block.assignments.push({
      left,
      right,
      isBlocking: sign !== '<=',
      isInitial: context === 'initial',
      process: context === 'items' ? undefined : this.process,
    });
    return true;
  }

  private instantiate(block: Block, tokens: Token[]): boolean {
    const [module, hash] = tokens;
    const hasParameters = hash?.text === '#';
    const parts = split(tokens.slice(hasParameters ? after(tokens, 2) : 1));
    const pinsAt = (part: Token[]): number => (part[1]?.text === '[' ? after(part, 1) : 1);
    const isInstance = (part: Token[]): boolean =>
      isName(part[0]) && part[pinsAt(part)]?.text === '(';
    if (!module || !parts.some(isInstance)) return false;
    const parameters = hasParameters ? connectionsIn(inside(tokens, 2)) : [];
    for (const part of parts.filter(isInstance)) {
      const pins = connectionsIn(inside(part, pinsAt(part)));
      block.instances.push({ module, name: part[0] as Token, parameters, pins });
    }
    return true;
  }

  /** Something that ends at a semicolon. */
  private simple(block: Block, context: Context): void {
    const tokens = this.upTo(';');
    const first = tokens[0]?.text ?? '';
    if (noDeclarations.has(first)) return;
    if (first === 'assign') {
      const start = tokens[1]?.text === '#' ? after(tokens, 2) : 1;
      for (const part of split(tokens.slice(start))) this.assign(block, part, context);
    } else if (gates.has(first)) {
      const [left = [], ...inputs] = split(inside(tokens, seek(tokens, ['('])));
      block.assignments.push({ left, right: inputs.flat(), isBlocking: true, isInitial: false });
    } else if (
      context === 'items' ? this.instantiate(block, tokens) : this.assign(block, tokens, context)
    ) {
      return;
    } else if (isName(tokens[0]) && tokens[1] && tokens[1].text !== '(')
      this.declare(block, tokens, true, context === 'items' ? undefined : this.process);
  }

  private itemsUpTo(end: string, block: Block, context: Context): void {
    while (this.next && !this.take(end)) this.item(block, context);
  }

  /** A generate block, with or without `begin`. */
  private generated(number: number): Block {
    const start = this.index;
    const block = emptyBlock(`genblk${number}`);
    if (this.next !== 'begin' && this.tokens[start + 1]?.text === ':') {
      block.label = this.tokens[start];
      this.index += 2;
    }
    const hasBegin = this.take('begin');
    if (hasBegin) block.label = this.label() ?? block.label;
    if (hasBegin) this.itemsUpTo('end', block, 'items');
    else this.item(block, 'items');
    block.tokens = this.tokens.slice(start, this.index);
    if (hasBegin) this.label();
    return { ...block, name: block.label?.text ?? block.name };
  }

  private numberIn(block: Block): number {
    const number = (this.constructs.get(block) ?? 0) + 1;
    this.constructs.set(block, number);
    return number;
  }

  /** An `if` with all its `else if`, or a `case`. `branch` reads what follows each label. */
  private branches(keyword: string, branch: (labels: Token[][]) => void): Token[] | undefined {
    if (keyword === 'if') {
      do branch([this.bracket()]);
      while (this.take('else') && (this.take('if') || void branch([])));
      return undefined;
    }
    const subject = this.bracket();
    this.take('inside');
    while (this.next && !this.take('endcase')) {
      const isDefault = this.take('default');
      if (isDefault) this.take(':');
      branch(isDefault ? [] : split(this.upTo(':')));
    }
    return subject;
  }

  private choice(keyword: string, block: Block, context: Context): void {
    if (context !== 'items') return void this.branches(keyword, () => this.item(block, context));
    const number = this.numberIn(block);
    const branches: Choice['branches'] = [];
    const subject = this.branches(keyword, (labels) =>
      branches.push({ labels, body: this.generated(number) }),
    );
    block.choices.push({ subject, branches });
  }

  private loop(keyword: Token, block: Block, context: Context): void {
    const head = split(this.bracket(), ';');
    const variable = declarationsIn(head[0] ?? [])[0]?.name.text ?? '';
    if (context === 'items') {
      block.loops.push({ keyword, variable, head, body: this.generated(this.numberIn(block)) });
    } else {
      block.counters.push(variable);
      this.item(block, context);
    }
  }

  private begin(block: Block, context: Context): void {
    const start = this.index - 1;
    const label = this.label();
    const inner = label ? emptyBlock(label.text) : block;
    this.itemsUpTo('end', inner, context);
    if (label) block.blocks.push({ ...inner, label, tokens: this.tokens.slice(start, this.index) });
    this.label();
  }

  private routine(keyword: string, block: Block): void {
    const start = this.index - 1;
    const head = this.upTo(';');
    const bracket = seek(head, ['(']);
    const inner = emptyBlock(head[bracket - 1]?.text ?? '');
    this.declare(inner, inside(head, bracket));
    this.itemsUpTo(`end${keyword}`, inner, 'statements');
    block.routines.push({ ...inner, tokens: this.tokens.slice(start, this.index) });
    this.label();
  }

  private item(block: Block, context: Context): void {
    const token = this.tokens[this.index++];
    if (!token || this.depth > mostDepth) return;
    const { text } = token;
    this.depth++;
    if (text === ';' || prefixes.has(text)) {
      if (context !== 'items' && text !== ';') this.item(block, context);
    } else if (processes.has(text)) {
      this.process = token;
      this.item(block, text === 'initial' ? text : 'statements');
    } else if (/^([@#]|while|repeat|foreach|wait)$/.test(text)) {
      this.bracket();
      this.item(block, context);
    } else if (text === 'begin') this.begin(block, context);
    else if (text === 'if' || cases.has(text)) this.choice(text, block, context);
    else if (text === 'for') this.loop(token, block, context);
    else if (text === 'function' || text === 'task') this.routine(text, block);
    else if (passedOver.has(text)) this.upTo(`end${text}`);
    else if (isName(token) && this.take(':')) this.item(block, context);
    else if (!/^(end(case|function|task|module|package|interface)?|else)$/.test(text)) {
      this.index--;
      this.simple(block, context);
    }
    this.depth--;
  }

  /** What a file has outside its modules and packages. */
  loose(): Block {
    const block = { ...emptyBlock(''), tokens: this.tokens };
    this.itemsUpTo('', block, 'items');
    return block;
  }

  unit(): Unit {
    const keyword = this.tokens[this.index++] as Token;
    if (!this.take('automatic')) this.take('static');
    const label = this.tokens[this.index++];
    const unit: Unit = { ...emptyBlock(label?.text ?? ''), keyword, label, tokens: this.tokens };
    while (this.next === 'import') this.upTo(';');
    if (this.take('#')) this.declare(unit, this.bracket(), false);
    if (this.next !== ';') {
      const list = this.next === '(' ? this.bracket() : undefined;
      const ports = declarationsIn(list ?? []);
      if (ports[0]?.type.length) unit.signals.push(...ports);
      if (list?.length !== 0) unit.ports = ports.map(({ name }) => name.text);
    }
    this.itemsUpTo('', unit, 'items');
    return unit;
  }
}

const unitStarts = words('module macromodule package interface primitive program');

/** A unit whose end is missing goes on to the next. */
export function parse(tokens: Token[]): { units: Unit[]; loose: Block } {
  const parts: Token[][] = [];
  const loose: Token[] = [];
  let current = loose;
  for (const token of tokens) {
    const { text } = token;
    // Only `module` is sure to be a keyword inside a module, as Verilog has fewer than SystemVerilog.
    if (text === 'module' || (current === loose && unitStarts.has(text)))
      parts.push((current = []));
    current.push(token);
    if (text.startsWith('end') && unitStarts.has(text.slice(3))) current = loose;
    // The name that may follow the end is part of the unit.
    else if (current === loose && loose.at(-2)?.text === ':' && text === parts.at(-1)?.[1]?.text) {
      parts.at(-1)?.push(...loose.splice(-2));
    }
  }
  return { units: parts.map((part) => new Parser(part).unit()), loose: new Parser(loose).loose() };
}
