import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useTheme } from '../theme';
import { type Painter, type Palette, readPalette, waveFont } from './painter';

interface Props extends Omit<Painter, 'context' | 'palette'> {
  /** CSS pixels to one unit of the drawing. */
  scale: number;
  paint: (painter: Painter) => void;
}

/** Reading one restyles the page many times. */
const palettes: Record<string, Palette> = {};

/** A canvas that is painted again only when something that it shows has changed. */
export function PaintedCanvas({
  view,
  pieces,
  width,
  top,
  height,
  scale,
  paint,
}: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = (palettes[useTheme()] ??= readPalette());
  const [fontReady, setFontReady] = useState(false);
  useEffect(
    () =>
      void document.fonts.load(waveFont).then(
        () => setFontReady(true),
        () => undefined,
      ),
    [],
  );
  const ratio = scale * devicePixelRatio;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.setTransform(ratio, 0, 0, ratio, 0, -top * ratio);
    context.clearRect(0, top, width + 1, height + 1);
    Object.assign(context, { font: waveFont, textAlign: 'center', textBaseline: 'middle' });
    paint({ context, palette, view, pieces, width, top, height });
  }, [view, pieces, width, top, height, ratio, paint, palette, fontReady]);

  return (
    <canvas
      ref={canvas}
      width={Math.round(width * ratio)}
      height={Math.round(height * ratio)}
      style={{ top: top * scale, width: width * scale, height: height * scale }}
    />
  );
}
