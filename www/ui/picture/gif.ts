// Pictures as the frames of a GIF that loops.

import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { breath } from '../breath.js';
import { type Picture, paintOn } from './picture.js';

/** In pixels. A frame is drawn at twice the page's size if that fits. */
const LARGEST = { width: 1280, height: 900 };
/** The last frame is held this many times as long, so that the loop is seen to end. */
const LAST_HOLD = 3;

/** `onFrame` is told how many frames are done, and may throw to stop the work. */
export async function gifOf(
  frames: Picture[],
  seconds: number,
  onFrame: (done: number) => void,
): Promise<Blob> {
  const most = (side: 'width' | 'height'): number => Math.max(...frames.map((frame) => frame[side]));
  const scale = Math.min(2, LARGEST.width / most('width'), LARGEST.height / most('height'));
  const canvas = new OffscreenCanvas(Math.floor(scale * most('width')), Math.floor(scale * most('height')));
  const { width, height } = canvas;
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const gif = GIFEncoder();
  for (const [index, frame] of frames.entries()) {
    // A long sentence makes its frame taller. The others are filled out with their ground.
    context.fillStyle = frame.ground;
    context.fillRect(0, 0, width, height);
    await paintOn(canvas, frame, scale);
    const { data } = context.getImageData(0, 0, width, height);
    const palette = quantize(data, 128);
    const delay = 1000 * seconds * (index === frames.length - 1 ? LAST_HOLD : 1);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    onFrame(index + 1);
    await breath();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
