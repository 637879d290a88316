import Papa from 'papaparse';
import { save } from './files.js';

/** A spreadsheet would run a cell that starts like this, so it gets a ' in front. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

export function csvOf(rows: Record<string, string | number | undefined>[]): string {
  // Quotes keep a semicolon from starting a cell, where that is the separator.
  const quotes = (value: unknown): boolean => typeof value === 'string';
  return Papa.unparse(rows, { escapeFormulae: FORMULA, quotes });
}

export function saveCsv(rows: Parameters<typeof csvOf>[0], name: string): void {
  // Without the byte order mark, Excel misreads accents.
  save(new Blob(['\uFEFF', csvOf(rows), '\r\n'], { type: 'text/csv' }), name);
}
