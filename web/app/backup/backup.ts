// Everything that the browser keeps for the user, to a file and back.
import { toSaved as savedOf } from '../../features/build/projects/format';
import { addProjects, allProjects } from '../../features/build/projects/store';
import { fromSaved, toSaved } from '../../features/compare/own/format';
import { addResults, currentResults } from '../../features/compare/own/store';
import { addProgress, currentProgress } from '../../features/learn/progress';
import { markCount } from '../../features/learn/progressFormat';
import { addDrafts, programDrafts } from '../../features/processor/editor/programDrafts';
import { count, inWords } from '../../lib/text';
import { download } from '../../ui/download';
import { chooseTheme, chosenTheme } from '../../ui/theme';
import { type Backup, backupHead, backupText, readBackup } from './format';

export interface Outcome {
  text: string;
  failed?: boolean;
}

/** Empty if all are none. */
const amounts = (results: number, marks: number, drafts: number, projects: number): string =>
  inWords(
    [
      results && count(results, 'result'),
      marks && `${count(marks, 'mark')} of progress`,
      drafts && count(drafts, 'program draft'),
      projects && count(projects, 'project'),
    ].filter((part) => typeof part === 'string'),
  );

export async function saveEverything(): Promise<Outcome> {
  const [results, progress, programs] = [
    currentResults(),
    currentProgress(),
    programDrafts.current(),
  ];
  const ownResults = toSaved({ results, removed: [] });
  const projects = (await allProjects()).map(savedOf);
  const file = new Blob([
    backupText({
      ...backupHead,
      ownResults,
      progress,
      programs,
      ...(projects.length > 0 && { projects }),
      theme: chosenTheme(),
    }),
  ]);
  const name = `roundscope-${new Date().toLocaleDateString('sv')}.json`;
  download(name, file, 'application/json');
  try {
    // A tab can hold more than the storage, and than a file may.
    await readBackup(file);
  } catch (error) {
    const text = `${name} is saved, but Restore will refuse it. ${(error as Error).message} Export your results as CSV and save your projects as ZIPs too.`;
    return { text, failed: true };
  }
  const held = amounts(
    results.length,
    markCount(progress),
    programs.drafts.length,
    projects.length,
  );
  return { text: `Saved ${name}, with ${held || 'no work in it yet'}.` };
}

async function merge({ ownResults, progress, programs, projects, theme }: Backup): Promise<string> {
  // Only results can be refused, so they go first.
  const added = amounts(
    ownResults ? addResults(fromSaved(ownResults).results) : 0,
    progress ? addProgress(progress) : 0,
    programs ? addDrafts(programs.drafts) : 0,
    projects ? await addProjects(projects) : 0,
  );
  if (theme && !chosenTheme()) chooseTheme(theme);
  return added;
}

export async function restore(file: Blob): Promise<Outcome> {
  try {
    const added = await merge(await readBackup(file));
    return { text: added ? `Added ${added}.` : 'Everything in the file was already here.' };
  } catch (error) {
    return { text: `${(error as Error).message} Nothing was changed.`, failed: true };
  }
}
