// A Sudoku as a file: black on white whatever the theme, for a slide or a worksheet.

import { symbolOf } from '../../api/symbols.js';
import { upTo } from '../../ui/words.js';
import type { Geometry } from './geometry.js';

const PIXELS = 1200;

/** Givens are bold, and the other digits of `spots` are blue. */
export function svgOf(geometry: Geometry, givens: number[], spots: number[]): Blob {
  const { side } = geometry;
  const digits = spots.map((value, cell) => {
    const { x, y } = geometry.centre(cell);
    const style = (givens[cell] ?? 0) > 0 ? 'font-weight="700"' : 'fill="#2455c3"';
    return value > 0 ? `<text x="${100 * x}" y="${100 * y + 22}" ${style}>${symbolOf(value)}</text>\n` : '';
  });
  const cellLines = upTo(side).map((index) => `M0 ${index}h${side}M${index} 0v${side}`);
  const span = 100 * side + 20;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PIXELS}" height="${PIXELS}" viewBox="-10 -10 ${span} ${span}">
<rect x="-10" y="-10" width="${span}" height="${span}" fill="#fff"/>
<g transform="scale(100)" fill="none" stroke-linecap="square">
<path d="${cellLines.join('')}" stroke="#999" stroke-width="0.015"/>
<path d="${geometry.boxLines()}" stroke="#000" stroke-width="0.05"/>
</g>
<g font-family="Arial, Helvetica, sans-serif" font-size="62" text-anchor="middle">
${digits.join('')}</g>
</svg>
`;
  return new Blob([svg], { type: 'image/svg+xml' });
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  URL.revokeObjectURL(image.src);
  const canvas = new OffscreenCanvas(PIXELS, PIXELS);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
