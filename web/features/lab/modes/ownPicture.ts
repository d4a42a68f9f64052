// The user's own picture. It is held in memory, and is neither sent nor stored.
import { create } from 'zustand';
import { quoted } from '../../../lib/text';
import { fittedSize, type Pixels } from './pixels';

export const mostMegabytes = 30;
export const mostMegapixels = 120;

export const useOwnPicture = create<{ name?: string; pixels?: Pixels; problem?: string }>(
  () => ({}),
);

async function decode(file: File): Promise<Pixels> {
  if (file.size > mostMegabytes * 1e6) throw new Error(`is larger than ${mostMegabytes} MB`);
  const image = new Image();
  // Loading reads the size. The pixels are not decoded until the picture is drawn.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () =>
      reject(new Error('is not a picture that this browser can read. Try a PNG or a JPEG'));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  const area = image.naturalWidth * image.naturalHeight;
  if (!area) throw new Error('gives no width or no height');
  if (area > mostMegapixels * 1e6) throw new Error(`has more than ${mostMegapixels} megapixels`);

  const [width, height] = fittedSize(image.naturalWidth, image.naturalHeight);
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new Error('could not be drawn');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return { width, height, bytes: new Uint8Array(data.filter((_, index) => index % 4 < 3)) };
}

let latest: File | undefined;

/** Without a file, goes back to the drawn picture. A bad file leaves the present picture in place. */
export async function choosePicture(file?: File): Promise<void> {
  latest = file;
  if (!file) return useOwnPicture.setState({}, true);
  const news = await decode(file).then(
    (pixels) => ({ name: file.name, pixels, problem: undefined }),
    (error: Error) => ({ problem: `The file ${quoted(file.name)} ${error.message}.` }),
  );
  if (latest === file) useOwnPicture.setState(news);
}
