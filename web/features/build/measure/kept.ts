// What a source asks synthesis to keep, such as the copies of a core that detects faults.
import type { Rtl } from '../stages';

const marks = ['keep', 'dont_touch', 'syn_keep', 'syn_preserve', 'preserve'];
const attribute = new RegExp(`\\(\\*[^()]{0,200}?\\b(keep_hierarchy|${marks.join('|')})\\b`, 'i');

export const keepsParts = ({ input }: Rtl): boolean =>
  Object.values(input.files).some((text) => typeof text === 'string' && attribute.test(text));

/** A selection of all that has one of these attributes. `type` is `a` for cells and wires, and `A` for modules. */
function markedWith(type: string, names: string[], values = ['']): string {
  const patterns = names
    .flatMap((name) => [name, name.toUpperCase()])
    .flatMap((name) => values.map((value) => `${type}:${name}${value}`));
  return `${patterns.join(' ')} %%`;
}

const all = ['keep_hierarchy', ...marks];
const denials = ['=no', '=NO', '=false', '=FALSE'];
const denied = (type: string): string => markedWith(type, all, denials);

/** Turns the attributes of other tools into those that Yosys heeds. */
export const markKept = [
  `select -set denied ${denied('a')}`,
  `select -set marked ${markedWith('a', all)} @denied %d`,
  'setattr -unset keep_hierarchy @denied',
  // The types of Yosys's own cells start with $, so the other cells are instances.
  'setattr -set keep_hierarchy 1 @marked t:* %i t:$* t:$paramod* %d %d',
  'setattr -set keep 1 @marked w:* %i %ci1:+[Q] t:$*dff* %i',
  `setattr -mod -set keep_hierarchy 1 ${markedWith('A', all)}`,
  `setattr -mod -unset keep_hierarchy ${denied('A')}`,
];

/** After mapping, these join the kept instances within the selected modules, and optimise nothing. */
export const joinKept = (rtl: Rtl, within = '*'): string[] =>
  keepsParts(rtl)
    ? [
        `setattr -unset keep_hierarchy ${within}`,
        'setattr -mod -unset keep_hierarchy',
        'flatten -noscopeinfo',
      ]
    : [];
