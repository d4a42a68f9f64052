// GHDL 2, as in Debian 12 and Ubuntu 22.04, writes Verilog that means something else than the VHDL.
// Each repair here acts only where its fault is.

/** Keywords of Verilog that people use as names in VHDL. GHDL copies them as they are. */
const keywords =
  /\b(input|output|reg|wire|logic|byte|int|final|table|cell|edge|event|shortint|const|local|global|do|ref|var|matches|expect|solve|assign|initial|always|module|task|enum|packed|rand|static|this|buf|bins|cross|tri|small|large|medium|design|instance|config)\b/gi;

/** Before GHDL reads a source. Lines keep their numbers. */
export const withoutKeywords = (vhdl: string): string => vhdl.replace(keywords, '$1_v');

const literal = (bits: string): string => `${bits.length}'b${bits}`;

/** A value of GHDL's VHDL netlist, whose top has `wrap_` before its ports. */
function inVerilog(value: string): string {
  const bits = /^["'](\w+)["']$/.exec(value)?.[1];
  const [, highest, fill] = /^\((\d+) downto 0 => '(\w)'\)$/.exec(value) ?? [];
  if (fill) return literal(fill.repeat(Number(highest) + 1));
  return bits ? literal(bits) : value.replace(/^wrap_/, '');
}

/** `netlist` gives the same design as VHDL, in which the nets have the same names. */
export async function repaired(verilog: string, netlist: () => Promise<string>): Promise<string> {
  // Wide constants come as strings.
  let text = verilog.replace(/"([01XZ]+)"/g, (_, bits: string) => literal(bits));

  // A signal's initial value is set on the wire that shows its register.
  text = text.replace(
    /(\w+) = (\w+); \/\/ \(isignal\)\n\s*initial\n\s*\1 <?= (.+);/g,
    (_, wire: string, source: string, value: string) =>
      /_q$/.test(source) && !new RegExp(`initial\\s+${source} `).test(verilog)
        ? `${wire} = ${source};\n  initial ${source} = ${value};`
        : `${wire} = ${source};`,
  );

  // `when others` is left out, which makes a latch of each `case`.
  const lastChoice = /^( +)\d+'b[01]+: (\w+) <?= .*;\n(?= +endcase)/gm;
  if (text.search(lastChoice) < 0) return text;
  const selections = (await netlist()).matchAll(/select (\w+) <=\n(?:.*,\n)* +(.+) when others;/g);
  const others = new Map(Array.from(selections, ([, net, value = '']) => [net, inVerilog(value)]));
  return text.replace(lastChoice, (line, indent: string, net: string) =>
    others.has(net) ? `${line}${indent}default: ${net} <= ${others.get(net)};\n` : line,
  );
}
