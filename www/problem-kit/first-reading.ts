// Homework of version 1 was set, and some links were made, when some texts were read otherwise. Each function here gives a text
// that is read today as the original was then, so that a student's variant and marks stay what they were.

import { type GraphShape, questionOn } from '../api/wasm/turnback.js';
import { upTo } from '../ui/words.js';
import { shapeOf } from './shape.js';
import { wordsIn } from './word-list.js';

/** A name before `=` was dropped, a last `and` was a comma, and a comma parted items on any line. */
export function firstItems(text: string): string {
  const list = text
    .trim()
    .replace(/^(input: *)?\w+ *= */i, '')
    .replace(/,? and (?=[^,\n]+$)/, (and) => (text.includes(',') && !text.includes('"') ? ',' : and));
  const parted = list.includes('\n') ? list.replace(/(?<=[^\s,[{(])(?=\r?\n)/g, ',') : list;
  return parted === text.trim() ? text : parted;
}

/** A comma always parted numbers. */
export function firstNumbers(text: string): string {
  return /[\s;]/.test(text.trim()) ? text.replace(/,(?=\d)/g, '\n') : text;
}

/** A space always parted words. */
export function firstWords(text: string): string {
  try {
    const words = wordsIn(text);
    return words.some((word) => word.includes(' ')) ? words.join(' ') : text;
  } catch {
    return text;
  }
}

/** An arrow led both ways, and where a reader now asks, it took what is now the last answer. */
export function firstGraph<P extends { problem: string; text: string }>(puzzle: P): P {
  const text = puzzle.text
    .replace(/("[^"\n]*")|<?[-–=]+>|<-+|[→⟶⇒➔➜←⟵]/g, (_, quoted) => quoted ?? '--')
    .replace(/\bdi(graph\b)/gi, '$1')
    .replace(/(directed["']?\s*:\s*)true/i, '$1false')
    // TGF was a list of edges, with an empty comment in it.
    .replace(/^[ \t]*#[ \t]*$/gm, '//')
    // Two names in quotes above numbers were an edge. They still are, if the rows differ in width.
    .replace(/^"[^"\n]*"([,;\t])"[^"\n]*"\s+"?[\d.]+"?\1"?[\d.]+"?(?=\r?$)/m, '$&$1$1')
    // Two numbers above lists of neighbours were an edge.
    .replace(/^(\d+) (?!\1\b)(\d+)(?=\r?\n[^\n]*:)/, '$1 -- $2')
    // A small matrix was a list of edges if a row began with a dash, or if its diagonal was filled.
    .replace(/^- (?=[-\d]+ [-\d]+\r?$)/gm, '')
    .replace(/^([2-9]|\d\d+)[ ,\t].*\r?\n.*\r?\n(.*[ ,\t]\1)\s*$/, '$&\n$2');
  return countedFromZero(answered(withFirstColumns(withFirstNames({ ...puzzle, text }))));
}

/** There may be a question on the first line, one on the weights and one on the colours. Each may hide a doubt about a name. */
function answered<P extends { problem: string; text: string }>(puzzle: P): P {
  let meant = puzzle;
  for (const _ of upTo(3)) {
    const text = questionOn(meant)?.answers.at(-1)?.text;
    if (text) meant = withFirstNames({ ...meant, text });
  }
  return meant;
}

/** No name was suspected of being a heading, a tick, a slip or several names, and only English had a word for an empty list. */
function withFirstNames<P extends { problem: string; text: string }>(puzzle: P): P {
  // Nor was `1、` a list's number.
  const text = puzzle.text
    .replace(/^(\d+)、/gm, '$1,')
    .replace(
      /("[^"\n]*"|'[^'\n]*')|(?<=[:：,，、;；|\t[({>][^\S\n]*|-[^\S\n]+|^\S+ +)(ningun[oa]|aucune?|无|没有)(?=[^\S\n\t]*($|[,，、;；|\t\])}#]))/gim,
      (_, quoted, word) => quoted ?? `"${word}"`,
    );
  const [doubting, trusting] = [
    { ...puzzle, text },
    { ...puzzle, text: `names: as written\n${text}` },
  ];
  return readingOf(doubting) === readingOf(trusting) ? doubting : trusting;
}

/** What is read, or else the refusal without its line's number. */
function readingOf(puzzle: object): string {
  try {
    return JSON.stringify(shapeOf(puzzle));
  } catch (error) {
    return String(error).replace(/\d+/g, '');
  }
}

/** Before a weight, the first two columns were an edge's ends, unless the header's words named others. */
function withFirstColumns<P extends { problem: string; text: string }>(puzzle: P): P {
  const header =
    puzzle.text
      .split(/[\r\n]+/)
      .map(cellsIn)
      .find((cells) => cells.length > 1) ?? [];
  const weight = /(?<!\p{L})(weight|cost|distance|length|km|miles|w|value|capacity|time|count)(?!\p{L})/iu;
  if (header.length < 4 || !header.slice(2).some((cell) => weight.test(cell))) return puzzle;
  try {
    // With a row of another width, only its words can show a header.
    shapeOf({ ...puzzle, text: puzzle.text.trimEnd().replace(/([\t;,])[^\t;,\n]*$/, '$&$1') });
    return puzzle;
  } catch {
    return { ...puzzle, text: `edge columns: 1, 2\n${puzzle.text}` };
  }
}

/** Under a count, the vertices began at 0 unless an edge named the last. A line that names 0 makes them do so. */
function countedFromZero<P extends { problem: string; text: string }>(puzzle: P): P {
  try {
    const { names, neighbours } = shapeOf<GraphShape>(puzzle);
    if (names.some((name, at) => name !== String(at + 1)) || neighbours.at(-1)?.length) return puzzle;
    // No edge names the last vertex, so a line that starts with it is the count of vertices and edges.
    const text = puzzle.text.replace(new RegExp(`^ *(${names.length}) +\\d+ *$`, 'm'), 'vertices: $1');
    const meant = { ...puzzle, text: `${text}\n0:` };
    return shapeOf<GraphShape>(meant).names.length === names.length ? meant : puzzle;
  } catch {
    return puzzle;
  }
}

export function firstTimetable(text: string): string {
  return withFirstNames({ problem: 'timetable', text: withFirstStudents(text) }).text;
}

/** A word anywhere in a column's header told what it held, and no line was taken for a remark. */
function withFirstStudents(written: string): string {
  // A colon in a row's first cell, as in a time, ended a student's name.
  const text = written.replace(/^([^:,;\t|"\n]*\d:)(?=\d)/gm, '$1 ');
  const rows = text.split(/[\r\n]+/).map(cellsIn);
  for (const [at, header] of rows.entries()) {
    const words = header.map((cell): string[] => cell.toLowerCase().match(/\p{L}+/gu) ?? []);
    const having = (word: RegExp, among = upTo(header.length)): number[] =>
      among.filter((column) => words[column]?.some((it) => word.test(it)));
    const named = having(/^(exam|subject|course|module|paper)s?$/);
    const plain = named.filter((column) => words[column]?.length === 1);
    const exams = plain.length > 0 ? plain : having(/^(name|title|code|id)$/, named).slice(0, 1);
    let student = having(/^(students?|pupil|candidate|learner|name|surname|id)$/).filter(
      (column) => !named.includes(column),
    );
    if (student.length === 0 && header[0] === '') student = [0];
    if (student.length === 0 || header.filter(Boolean).length < 2 || header.join().includes(':')) continue;

    const below = rows.slice(at + 1).filter((row) => row.length > 1 && !row[0]?.includes(':'));
    const numbersRows = (column: number): boolean =>
      /^id$/i.test(header[column] ?? '') && new Set(below.map((row) => row[column])).size === below.length;
    if (student.length > 1 && exams.length === 1 && having(/s$/, exams).length === 0)
      student = student.filter((column) => !numbersRows(column));
    const setting = (name: string, columns: number[]): string =>
      columns.length > 0 ? `${name} column: ${columns.map((column) => column + 1).join(', ')}\n` : '';
    return `remarks: none\nheader: yes\n${setting('student', student)}${setting('exam', exams)}${text}`;
  }
  const plain = withFirstNames({ problem: 'timetable', text });
  return questionOn(plain)?.answers.at(-1)?.text ?? plain.text;
}

function cellsIn(line: string): string[] {
  if (/^\s*(#(?![,;]\p{L})|\/\/|%)/u.test(line) || !/[\p{L}\d]/u.test(line)) return [];
  const bare = line.replace(/"[^"]*"/g, (cell) => cell.replace(/[\t|;,"]/g, ' ')).replace(/^ *\||\| *$/g, '');
  const mark = [...'\t|;,'].find((it) => bare.trim().includes(it)) ?? ',';
  return bare.split(mark).map((cell) => cell.trim());
}
