// The built command grades a class of a hundred, on two workers.
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { inScratchFolder } from '../wasm/work';
import type { Row } from '../web/features/assignments/grading/results';
import { classWork } from './classWork';
import { builtCommand } from './studentCore';

const [size, workers, targetSeconds] = [100, 2, 120];

export const benchGrading = (): Promise<void> =>
  inScratchFolder(async (folder) => {
    const command = await builtCommand(folder);
    const works = classWork(size);
    for (const [path, content] of works.flatMap(({ files }) => Object.entries(files))) {
      await mkdir(dirname(join(folder, 'class', path)), { recursive: true });
      await writeFile(join(folder, 'class', path), content);
    }
    const args = `grade simon32_64-contest class --output grades.csv --workers ${workers} --json`;
    const start = performance.now();
    const { stdout } = await promisify(execFile)(process.execPath, [command, ...args.split(' ')], {
      cwd: folder,
    });
    const seconds = (performance.now() - start) / 1000;

    const rows: (Row & { score: number | null })[] = JSON.parse(stdout).rows;
    for (const { name, due } of works) {
      const row = rows.find((each) => each.name === name);
      if (row?.verdict !== due) throw new Error(`${name} is ${row?.verdict}, and not ${due}.`);
      if (due === 'right' && !row.score) throw new Error(`${name} has no score.`);
    }
    console.log('== grading');
    console.log(
      `${size} contest entries on ${workers} workers: ${seconds.toFixed(0)} s (target ${targetSeconds} s)\n`,
    );
  });
