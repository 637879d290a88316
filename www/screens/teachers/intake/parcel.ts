// A file on its way in, and the limits on how much may come at once.

import { number } from '../../../ui/words.js';

/** A file that has been found, and not yet read. */
export interface Parcel {
  path: string;
  size: number;
  open(): Promise<Blob>;
}

/** For one drop. Sizes are in megabytes. */
export const MOST = { files: 1000, zip: 100, unpacked: 200, text: 20, file: 1 };

const CLUTTER = /(^|\/)(\.[^/.][^/]*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)(\/|$)/i;

export const isClutter = (path: string): boolean => CLUTTER.test(path);
export const isZip = ({ path }: Parcel): boolean => /\.zip$/i.test(path);

/** Work past a limit is refused as a whole. */
export class TooMuch extends Error {}

export function refuseOver(count: number, most: number, what: string): void {
  if (count > most)
    throw new TooMuch(
      `${what.replace('#', number(most))}. Split the class into parts, and drop each in turn`,
    );
}
