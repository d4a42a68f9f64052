// People paste the program in place of what it prints.

const sourceCode = [
  [
    'HDL',
    /^\s*(module\s+\w+\s*([#(;]|$)|endmodule\b|always(_ff|_comb)?\s*(@|begin)|assign\s+\w.*;|entity\s+\w+\s+is\b|architecture\s+\w+\s+of\b|end\s+process\b)/im,
  ],
  ['a program', /^\s*(#include\s*[<"]|def \w+\(.*\):\s*$[^]*^\s+return\b|(int|void) main\s*\()/m],
] as const;

/** What kind of source code a text is, if it is any. */
export const codeIn = (text: string): string | undefined =>
  sourceCode.find(([, pattern]) => pattern.test(text.replace(/^\s+/gm, ' ')))?.[0];
