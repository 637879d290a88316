// The code that a student hands in: "[Turnback 1: NAME: LETTERS]". It holds their answers, and no mark.
//
// The letters are base64 of zlib of JSON, so zlib's checksum shows up any damage. The name is repeated in the open,
// to say whose a damaged one is.

import { PuzzleError } from '../../api/error.js';

export interface HandIn {
  /** The homework's link, from '#' onwards. */
  link: string;
  name: string;
  /** Answers or moves with commas between them, or a program. */
  work: string;
}

/** A code as it was found in some text. It may be damaged. */
export interface Found {
  /** The name that it gives in the open, or ''. */
  label: string;
  version: number;
  letters: string;
  /** Where else its letters may end, if it has lost its last bracket and other words follow. */
  ends?: number[];
  line: number;
}

const VERSION = 1;
const MOST_LETTERS = 200_000;
const MOST_ENDS = 100;

const through = (bytes: Blob, stream: CompressionStream | DecompressionStream): Response =>
  new Response(bytes.stream().pipeThrough(stream));

export async function codeOf({ link, name, work }: HandIn): Promise<string> {
  const packed = through(new Blob([JSON.stringify([link, name, work])]), new CompressionStream('deflate'));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replaceAll('=', '');
  return `[Turnback ${VERSION}: ${name.replace(/[[\]:]/g, ' ')}: ${letters}]`;
}

/** A code that was copied without its brackets. In base64, what zlib writes starts with one of these, by how hard it has tried. */
const UNBRACKETED = String.raw`Turnback[\s>]+\d+:[^:[\]]{0,200}:[\s>]*e[AFJN]`;
/** Mail wraps a code and quotes it, and a course site puts it in HTML. A code that has lost its end stops at the next. */
const CODE = new RegExp(
  String.raw`(?:\[|(?=${UNBRACKETED}))Turnback[\s>]+(\d+):([^:[\]]*):?((?:(?!${UNBRACKETED})[^[\]])*)\]?`,
  'g',
);
/** The end of a code that has lost its start. */
const STUB = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{24,}\]/g;
const WRAPPING = /<\/?[a-z][^<>]*>|&(nbsp|gt);|[\s>=\u00AD\u200B]/g;

/** The ends of its first words, as far as they could be base64. */
function endsIn(letters: string): number[] {
  const words =
    letters
      .replace(WRAPPING, ' ')
      .match(/^[A-Za-z\d+/ ]*/)?.[0]
      .match(/\S+/g) ?? [];
  return words.slice(0, MOST_ENDS).map((_, at) => words.slice(0, at + 1).join('').length);
}

export function codesIn(written: string): Found[] {
  // French typing puts a space before a colon, and Chinese makes it wide.
  const text = written.replace(/(&nbsp;|[^\S\n])?[:：]/g, ':');
  const lineAt = (index: number): number => text.slice(0, index).split('\n').length;
  const codes = [...text.matchAll(CODE)].map(
    ({ 0: whole, 1: version, 2: label = '', 3: letters = '', index }) => ({
      label: label
        .replace(/\s*\n[\s>]*/g, ' ')
        .trim()
        .slice(0, 80),
      version: Number(version),
      letters: letters.replace(WRAPPING, ''),
      ...(!(whole.startsWith('[') && whole.endsWith(']')) && { ends: endsIn(letters) }),
      line: lineAt(index),
    }),
  );
  const rest = text.replace(CODE, (code) => code.replace(/./g, ' '));
  const stubs = [...rest.matchAll(STUB)].map(({ 0: letters, index }) => ({
    label: '',
    version: VERSION,
    letters,
    line: lineAt(index),
  }));
  return [...codes, ...stubs];
}

/** Throws a PuzzleError if the code cannot be read. */
export async function handInOf({ version, letters, ends = [] }: Found): Promise<HandIn> {
  if (version > VERSION) throw new PuzzleError('It comes from a newer version of Turnback');
  const lengths = [...ends, letters.length].filter((length) => length <= MOST_LETTERS);
  if (lengths.length === 0) throw new PuzzleError('It is far too long to be a hand-in');
  for (const length of lengths) {
    try {
      const bytes = Uint8Array.from(atob(letters.slice(0, length)), (letter) => letter.charCodeAt(0));
      const [link, name, work] = await through(new Blob([bytes]), new DecompressionStream('deflate')).json();
      if ([link, name, work].every((part) => typeof part === 'string')) return { link, name, work };
    } catch {
      // Whichever step failed, the code does not end here.
    }
  }
  throw new PuzzleError('Part of the code is missing or has been changed');
}
