// The files in a zip. Its size and its list are checked before anything is unpacked.

import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { isClutter, isZip, MOST, type Parcel, refuseOver, TooMuch } from './parcel.js';

/**
 * The files of a course site's zip, and of the students' own zips inside it. If it `isAlone`, its name is left out of
 * their paths, and it is an error if it cannot be opened. Any other zip that cannot be is left as it is.
 */
export async function unpacked(zip: Parcel, isAlone: boolean): Promise<Parcel[]> {
  refuseOver(zip.size / 1e6, MOST.zip, `“${zip.path}” is over # MB`);
  const spent = { files: 0, bytes: 0 };

  async function listed({ path: name, open }: Parcel, folder: string): Promise<Parcel[]> {
    const reader = new ZipReader(new BlobReader(await open()), {
      useWebWorkers: false,
      checkSignature: true,
    });
    const parcels: Parcel[] = [];
    for await (const entry of reader.getEntriesGenerator()) {
      const path = folder + entry.filename.replaceAll('\\', '/');
      if (entry.directory || isClutter(path)) continue;
      spent.bytes += entry.uncompressedSize;
      refuseOver(++spent.files, MOST.files, `“${name}” has over # files`);
      refuseOver(spent.bytes / 1e6, MOST.unpacked, `“${name}” holds over # MB`);
      parcels.push({ path, size: entry.uncompressedSize, open: () => entry.getData(new BlobWriter()) });
    }
    return parcels;
  }

  const orAsItIs = (parcel: Parcel) => (error: unknown) => {
    if (error instanceof TooMuch) throw error;
    if (parcel === zip && isAlone)
      throw new Error(`“${zip.path}” is no zip, or is damaged. Download it again`);
    return [parcel];
  };
  const within = (parcel: Parcel): string => `${parcel.path.slice(0, -'.zip'.length)}/`;
  const parcels: Parcel[] = [];
  for (const parcel of await listed(zip, isAlone ? '' : within(zip)).catch(orAsItIs(zip))) {
    const isInner = parcel !== zip && isZip(parcel);
    parcels.push(...(isInner ? await listed(parcel, within(parcel)).catch(orAsItIs(parcel)) : [parcel]));
  }
  return parcels;
}
