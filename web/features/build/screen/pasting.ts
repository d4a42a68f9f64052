// A core that is pasted in place of another must not inherit what was chosen for that one.
import { withoutComments } from '../../../designs/sources';
import type { Project } from '../project';
import { folderOf, stem } from '../projects/paths';
import { currentProject, editProject } from '../projects/store';
import { copyPrefix, templates } from '../templates';
import { deskOf } from './editor/desk';
import { pathProblem, withRenamed } from './editor/fileEdits';
import { modulesIn } from '../read/text/modulesIn';
import { tell } from './projects/notice';

const declares = ({ files }: Project, module: string): boolean =>
  Object.values(files).some((text) => text.includes(module) && modulesIn(text).includes(module));

const hasSettings = ({ top, cipher, protocol, parameters }: Project): boolean =>
  Boolean(top ?? cipher ?? protocol ?? Object.keys(parameters).length);

/** The user did not choose it. Names that were taken have got a number. */
const isGivenName = (name: string, top: string): boolean =>
  name === top ||
  name.startsWith(copyPrefix) ||
  Object.values(templates).some(({ project }) => project.name === name.replace(/ \d+$/, ''));

/** For a file that has just taken a paste. `lastTop` is that of the last build that had one. */
export function takePastedCore(path: string, lastTop?: string): void {
  const open = currentProject();
  if (!open) return;
  const { id, project } = open;
  const { top, cipher, protocol, parameters } = project;
  const text = project.files[path] ?? '';
  const modules = modulesIn(text);
  const [first] = modules;
  const earlier = top ?? lastTop ?? stem(path);
  if (!first || declares(project, earlier)) return;

  if (isGivenName(project.name, earlier)) {
    // The top is the one that no other module names.
    const words: string[] = withoutComments(text).match(/\w+/g) ?? [];
    const name = modules.find((each) => words.indexOf(each) === words.lastIndexOf(each)) ?? first;
    const named = `${folderOf(path)}${name}.sv`;
    const free = pathProblem(project.files, named) ? path : named;
    deskOf(id).getState().documents.rename(path, free);
    deskOf(id).setState({ path: free });
    editProject((before) => ({ ...withRenamed(before, path, free), name }));
  }

  if (!hasSettings(project)) return;
  const cleared = { top: undefined, cipher: undefined, protocol: undefined, parameters: {} };
  editProject((before) => ({ ...before, ...cleared }));
  tell({
    about: id,
    text: 'That is another core, so its top, cipher, parameters and protocol are worked out afresh.',
    action: {
      label: 'Keep the earlier ones',
      run: () => editProject((now) => ({ ...now, top, cipher, protocol, parameters })),
    },
  });
}
