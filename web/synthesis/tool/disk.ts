// The files of one job, in memory. They are all that Yosys can reach.
import {
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  wasi,
} from '@bjorn3/browser_wasi_shim';

/** Doubles its room. The library copies the whole file for each write, which is too slow for a netlist. */
class GrowingFile extends OpenFile {
  override fd_write(bytes: Uint8Array): ReturnType<OpenFile['fd_write']> {
    const { data } = this.file;
    const end = Number(this.file_pos) + bytes.length;
    if (end > data.buffer.byteLength) {
      this.file.data = new Uint8Array(new ArrayBuffer(2 * end), 0, end);
      this.file.data.set(data);
    } else if (end > data.length) this.file.data = new Uint8Array(data.buffer, 0, end);
    return super.fd_write(bytes);
  }
}

export function folderWith(files: Record<string, string | Uint8Array>): Directory {
  const root = new Directory(new Map());
  for (const [path, contents] of Object.entries(files)) {
    const steps = path.split('/');
    const name = steps.pop() ?? '';
    let folder = root;
    for (const step of steps) {
      const known = folder.contents.get(step);
      const inner = known instanceof Directory ? known : new Directory(new Map());
      folder.contents.set(step, inner);
      folder = inner;
    }
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    folder.contents.set(name, new File(bytes));
  }
  return root;
}

type Open = PreopenDirectory['path_open'];

const rightToWrite = BigInt(wasi.RIGHTS_FD_WRITE);

export class Disk extends PreopenDirectory {
  private readonly changed = new Set<Inode>();

  constructor(...folders: Directory[]) {
    super('/', new Map(folders.flatMap(({ contents }) => [...contents])));
    this.dir.contents.set('tmp', new Directory(new Map()));
  }

  override path_open(...call: Parameters<Open>): ReturnType<Open> {
    const opened = super.path_open(...call);
    const [, , , rights] = call;
    if (!(opened.fd_obj instanceof OpenFile) || !(rights & rightToWrite)) return opened;
    const { file, file_pos } = opened.fd_obj;
    this.changed.add(file);
    return { ...opened, fd_obj: Object.assign(new GrowingFile(file), { file_pos }) };
  }

  /** The files that were opened for writing, and are still there. */
  written(folder = this.dir, prefix = ''): [path: string, bytes: Uint8Array][] {
    return [...folder.contents].flatMap(([name, entry]): [string, Uint8Array][] => {
      if (entry instanceof Directory) return this.written(entry, `${prefix}${name}/`);
      const isWritten = entry instanceof File && this.changed.has(entry);
      return isWritten ? [[prefix + name, entry.data.slice()]] : [];
    });
  }

  /** Nothing here is a link. */
  override path_readlink(): ReturnType<PreopenDirectory['path_readlink']> {
    return { ret: wasi.ERRNO_INVAL, data: null };
  }

  /** The C library asks for no right that its folder does not hand down. */
  override fd_fdstat_get(): ReturnType<PreopenDirectory['fd_fdstat_get']> {
    const status = super.fd_fdstat_get();
    if (status.fdstat) status.fdstat.fs_rights_inherited = 2n ** 29n - 1n;
    return status;
  }
}
