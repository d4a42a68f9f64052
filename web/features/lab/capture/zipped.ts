import { Zip, ZipPassThrough } from 'fflate';
import type { Study } from '../crew/crew';
import { type CaptureSettings, captureStudy } from './capture';

/** The files of `roundscope capture`, in one ZIP. Noise does not compress, so they are only stored. */
export const zippedCapture: Study<CaptureSettings, Blob> = async function* (
  crew,
  design,
  settings,
) {
  // A browser may keep blobs on disk.
  const parts: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
  let entries: ZipPassThrough[] | undefined;
  for await (const { done, result } of captureStudy(crew, design, settings)) {
    if (!result) continue;
    entries ??= result.files.map(({ name }) => {
      const entry = new ZipPassThrough(name);
      zip.add(entry);
      return entry;
    });
    result.bytes.forEach((bytes, index) => entries?.[index]?.push(bytes, done === 1));
    yield { done };
  }
  zip.end();
  yield { done: 1, result: new Blob(parts) };
};
