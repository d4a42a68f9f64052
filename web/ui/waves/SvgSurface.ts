import { escaped } from '../../lib/markup';
import type { Surface } from './painter';

const short = (number: number): number => Math.round(100 * number) / 100;

/** Takes the painters' calls in place of a canvas, and turns them into SVG elements. */
export class SvgSurface implements Surface {
  fillStyle = '';
  strokeStyle = '';
  globalAlpha = 1;
  anchor: 'start' | 'middle' | 'end' = 'middle';
  markup = '';
  private path = '';

  fillRect(x: number, y: number, width: number, height: number): void {
    if (width <= 0 || height <= 0) return;
    const opacity = this.globalAlpha < 1 ? ` opacity="${this.globalAlpha}"` : '';
    const place = `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}"`;
    this.markup += `<rect ${place} fill="${this.fillStyle}"${opacity}/>\n`;
  }

  /** `y` is the text's middle. Not every reader of SVG knows other baselines, so it is moved down. */
  fillText(text: string, x: number, y: number): void {
    const place = `x="${short(x)}" y="${short(y + 3.5)}" text-anchor="${this.anchor}"`;
    this.markup += `<text ${place} fill="${this.fillStyle}">${escaped(text)}</text>\n`;
  }

  beginPath(): void {
    this.path = '';
  }

  moveTo(x: number, y: number): void {
    this.path += `M${short(x)} ${short(y)}`;
  }

  lineTo(x: number, y: number): void {
    this.path += `L${short(x)} ${short(y)}`;
  }

  stroke(): void {
    if (this.path)
      this.markup += `<path d="${this.path}" fill="none" stroke="${this.strokeStyle}"/>\n`;
  }
}
