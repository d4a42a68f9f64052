import type { Design } from '../../designs/design';
import { carriedOver } from './carriedOver';
import type { Form } from './form';
import { simulate, untouched, useSimulate } from './store';

export function chooseDesign(design: Design, form: Form = useSimulate.getState().form): void {
  const { design: from, edits } = useSimulate.getState();
  const carried = carriedOver(form, from.cipher, design);
  useSimulate.setState({
    ...untouched,
    design,
    form: carried,
    edits: edits + 1,
    dialog: undefined,
    unknownDesign: undefined,
  });
  simulate();
}
