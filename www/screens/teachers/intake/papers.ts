// What a class has sent in, as text: from files, folders and zips.
//
// Invariant: every file but a system's own clutter gives a paper, so no student goes missing without a word.

import { PuzzleError } from '../../../api/error.js';
import { decoded } from '../../../engine/decode.js';
import type { Delivery } from '../../../session/session.js';
import { isClutter, isZip, MOST, type Parcel, refuseOver } from './parcel.js';

export interface Paper {
  path: string;
  text: string;
  /** Why it has no text, if it has none. */
  fault?: string;
}

const NO_TEXT =
  /\.(pdf|docx?|odt|pages|xlsx?|pptx?|png|jpe?g|gif|heic|mp4|mov|rar|7z|gz|tar|zip|jar|class|exe|pyc)$/i;

/** Rejects, with words for the teacher, if there is too much or a zip cannot be opened. */
export async function papersIn(delivery: Delivery): Promise<Paper[]> {
  if (typeof delivery === 'string') return [{ path: '', text: delivery }];
  const parcels: Parcel[] = [];
  const add = (parcel: Parcel): void =>
    refuseOver(parcels.push(parcel), MOST.files, 'There are over # files');
  const dropped = await parcelsIn(delivery);
  for (const parcel of dropped) {
    if (!isZip(parcel)) add(parcel);
    else
      for (const inner of await (await import('./zip.js')).unpacked(parcel, dropped.length === 1)) add(inner);
  }
  const bytes = parcels.reduce((sum, parcel) => sum + (faultOf(parcel) ? 0 : parcel.size), 0);
  refuseOver(bytes / 1e6, MOST.text, 'There is over # MB of text');
  const papers: Paper[] = [];
  for (const parcel of parcels) papers.push(await read(parcel));
  return papers.sort((one, other) => one.path.localeCompare(other.path, 'en', { numeric: true }));
}

async function parcelsIn({ files, entries }: Exclude<Delivery, string>): Promise<Parcel[]> {
  const parcelOf = (file: File, path: string): Parcel => ({ path, size: file.size, open: async () => file });
  const folders = entries.filter((entry) => entry?.isDirectory) as FileSystemDirectoryEntry[];
  const parcels = files
    .filter((file) => !folders.some(({ name }) => name === file.name))
    .map((file) => parcelOf(file, file.webkitRelativePath || file.name));
  for (const folder of folders) {
    const reader = folder.createReader();
    // A folder is read in batches, until one is empty.
    const nextBatch = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const entry of batch.filter(({ name }) => !isClutter(name))) {
        if (entry.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
        else {
          const file = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
          refuseOver(
            parcels.push(parcelOf(file, entry.fullPath.slice(1))),
            MOST.files,
            'There are over # files',
          );
        }
      }
    }
  }
  return parcels.filter(({ path }) => !isClutter(path));
}

function faultOf({ path, size }: Parcel): string | undefined {
  const [ending] = NO_TEXT.exec(path) ?? [];
  if (ending) return `Turnback cannot read this ${ending} file`;
  return size > MOST.file * 1e6 ? `It is over ${MOST.file} MB` : undefined;
}

async function read(parcel: Parcel): Promise<Paper> {
  const { path } = parcel;
  const fault = faultOf(parcel);
  if (fault) return { path, text: '', fault };
  try {
    const bytes = new Uint8Array(await (await parcel.open()).arrayBuffer());
    return {
      path,
      text: decoded(bytes)
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n'),
    };
  } catch (error) {
    return {
      path,
      text: '',
      fault: error instanceof PuzzleError ? 'It is not text' : 'It is damaged, or has a password',
    };
  }
}
