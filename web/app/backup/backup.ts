// Everything that the browser keeps for the user, to a file and back.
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

/** Empty if all three are none. */
const amounts = (results: number, marks: number, drafts: number): string =>
  inWords(
    [
      results && count(results, 'result'),
      marks && `${count(marks, 'mark')} of progress`,
      drafts && count(drafts, 'program draft'),
    ].filter((part) => typeof part === 'string'),
  );

export async function saveEverything(): Promise<Outcome> {
  const [results, progress, programs] = [
    currentResults(),
    currentProgress(),
    programDrafts.current(),
  ];
  const ownResults = toSaved({ results, removed: [] });
  const file = new Blob([
    backupText({ ...backupHead, ownResults, progress, programs, theme: chosenTheme() }),
  ]);
  const name = `roundscope-${new Date().toLocaleDateString('sv')}.json`;
  download(name, file, 'application/json');
  try {
    // A tab can hold more than the storage, and than a file may.
    await readBackup(file);
  } catch (error) {
    const text = `${name} is saved, but Restore will refuse it. ${(error as Error).message} Export your results as CSV too.`;
    return { text, failed: true };
  }
  const held = amounts(results.length, markCount(progress), programs.drafts.length);
  return { text: `Saved ${name}, with ${held || 'no work in it yet'}.` };
}

function merge({ ownResults, progress, programs, theme }: Backup): string {
  // Only results can be refused, so they go first.
  const added = amounts(
    ownResults ? addResults(fromSaved(ownResults).results) : 0,
    progress ? addProgress(progress) : 0,
    programs ? addDrafts(programs.drafts) : 0,
  );
  if (theme && !chosenTheme()) chooseTheme(theme);
  return added;
}

export async function restore(file: Blob): Promise<Outcome> {
  try {
    const added = merge(await readBackup(file));
    return { text: added ? `Added ${added}.` : 'Everything in the file was already here.' };
  } catch (error) {
    return { text: `${(error as Error).message} Nothing was changed.`, failed: true };
  }
}
