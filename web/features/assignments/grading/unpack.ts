// From the files of one submission to a project. It can reach nothing but those files.
import { decodeText } from '../../../lib/decodeText';
import { InputError } from '../../../lib/errors';
import { baseName } from '../../../lib/paths';
import { count, inWords } from '../../../lib/text';
import { type Gathered, gather } from '../../build/projects/gather';
import { limitEntries, projectLimits } from '../../build/projects/limits';
import type { Offered } from '../../build/projects/offered';
import { isHdl, isSkippedFolder, isVerilog, isVhdl, isZip } from '../../build/projects/paths';
import { offeredInZip } from '../../build/projects/zip';
import { isUntouched } from '../starterFiles';
import { labelsOf } from './platforms';

const zipLimits = { zips: 20, depth: 4 };

const isOtherArchive = (path: string): boolean => /\.(7z|rar|tar|t?gz|t?bz2|t?xz|zst)$/i.test(path);
const isAside = (path: string): boolean => path.split('/').some(isSkippedFolder);
const isBench = (path: string): boolean => /(^|[^a-z])(tb|test|(test)?bench)([^a-z]|$)/i.test(path);
const nameOf = ({ path }: Offered): string => baseName(path).toLowerCase();

class Unpacker {
  readonly notes: string[] = [];
  private readonly used = { zips: 0, bytes: 0 };

  constructor(private readonly starter: Record<string, string>) {}

  /** Neither a bench, nor a starter file that is still as it was. */
  private async isWork(file: Offered): Promise<boolean> {
    if (!isHdl(file.path) || file.refusal || isAside(file.path) || isBench(nameOf(file)))
      return false;
    if (file.size > 1e6) return true;
    return !isUntouched(decodeText(await file.bytes()), this.starter);
  }

  private async inZip(zip: Offered, depth: number): Promise<Offered[]> {
    if (++this.used.zips > zipLimits.zips || depth >= zipLimits.depth) {
      throw new InputError(
        `There are too many ZIPs. The limit is ${zipLimits.zips}, and ${zipLimits.depth} within each other.`,
      );
    }
    const files = await offeredInZip(zip);
    if ((this.used.bytes += zip.size) > projectLimits.zipMegabytes * 1e6) {
      throw new InputError(
        `The ZIPs together have more than ${projectLimits.zipMegabytes} MB, which is the limit.`,
      );
    }
    return this.opened(files, depth + 1);
  }

  /** With the content of each ZIP in its place. Work that lies beside a ZIP goes before a copy in it. */
  async opened(files: Offered[], depth = 0): Promise<Offered[]> {
    const zips = new Set(
      files.filter(
        ({ path, picked, refusal }) => isZip(path) && !refusal && (picked || !isAside(path)),
      ),
    );
    const loose = files.filter((file) => !zips.has(file));
    if (!zips.size) return loose;
    let hasWork = false;
    for (const file of loose) hasWork ||= await this.isWork(file);

    let packed: Offered[] = [];
    for (const zip of zips) {
      const inside = await this.inZip(zip, depth).catch((error: unknown) => {
        if (!hasWork || !(error instanceof InputError)) throw error;
        this.notes.push(`Left out ${zip.path}, which could not be unpacked.`);
        return [];
      });
      packed = packed.concat(inside);
      limitEntries(packed.length);
    }
    if (zips.size > 1)
      this.notes.push(`It holds ${count(zips.size, 'ZIP')}, which were read together.`);

    const hasPackedWork = packed.some(({ path }) => isHdl(path));
    const looseNames = new Set(loose.map(nameOf));
    const passedOver = hasWork
      ? packed.filter((file) => isHdl(file.path) && looseNames.has(nameOf(file)))
      : loose.filter(({ path }) => hasPackedWork && isHdl(path) && !isAside(path));
    const [first] = passedOver;
    if (first) {
      const what =
        passedOver.length > 1 ? `${first.path} and ${passedOver.length - 1} more` : first.path;
      this.notes.push(`Left out ${what}, for the sources ${hasWork ? 'beside' : 'in'} the ZIP.`);
    }
    const left = new Set(passedOver);
    return [...loose, ...packed].filter((file) => !left.has(file));
  }
}

function refuseWithoutVerilog(files: Offered[]): void {
  if (files.some(({ path, refusal }) => isVerilog(path) && !refusal)) return;
  const [first, second] = files;
  if (!first) throw new InputError('It is empty.');
  if (first.refusal && !second) {
    throw new InputError(`${first.path || 'The folder'} was not read, as ${first.refusal}.`);
  }
  // GHDL would run outside the sandbox.
  if (files.some(({ path }) => isVhdl(path))) {
    throw new InputError(
      'It is VHDL, which is not graded, because VHDL can open any file while it is converted. Hand in Verilog.',
    );
  }
  const archive = files.find(({ path }) => isOtherArchive(path));
  if (archive) throw new InputError(`${archive.path} cannot be unpacked. Hand in a ZIP.`);
}

/** Such as the platform's own ZIP, left among the submissions. */
function refuseClass(files: Offered[]): void {
  const names = new Set(files.flatMap(({ path }) => path.split('/')));
  const students = new Set([...labelsOf([...names]).values()].map(({ student }) => student));
  if (students.size < 2) return;
  throw new InputError(
    `It holds the work of ${count(students.size, 'student')}. Grade it by itself, as a class.`,
  );
}

/** Throws an `InputError` that says why there is nothing to assess. */
export async function unpack(given: Offered[], starter: Record<string, string>): Promise<Gathered> {
  limitEntries(given.length);
  const unpacker = new Unpacker(starter);
  const isMereFolder = ({ path, refusal }: Offered): boolean =>
    path.endsWith('/') && !refusal && !isSkippedFolder(baseName(path.slice(0, -1)));
  const files = await unpacker.opened(given.filter((file) => !isMereFolder(file)));
  refuseClass(files);
  refuseWithoutVerilog(files);
  const vhdl = files.filter(({ path }) => isVhdl(path) && !isAside(path));
  const { notes, ...gathered } = await gather(
    // macOS keeps a letter and its accent apart in a file's name, but not in the code that names it.
    files
      .filter(({ path }) => !isVhdl(path))
      .map((file) => ({ ...file, path: file.path.normalize() })),
  );
  const names = inWords(vhdl.slice(0, 4).map(({ path }) => baseName(path)));
  const ofVhdl = vhdl.length ? [`Left out all VHDL, which is not graded, such as ${names}.`] : [];
  return { ...gathered, notes: [...unpacker.notes, ...ofVhdl, ...notes] };
}
