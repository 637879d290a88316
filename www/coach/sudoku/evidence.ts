// Whether a program is a Sudoku solver, and for which size of board. To take a grid, or to be called `solve`, shows nothing.

import { isSearch, STORE } from '../program/library.js';
import type { Outline } from '../program/outline.js';
import { parametersOf } from '../program/parameters.js';

const WORD = /s[uo]doku/i;
/** Puzzles that have all of Sudoku's rules and more, so that a right solver refuses Sudoku's answers. */
const VARIANTS = /diagonal|killer|cage|jigsaw|samurai|kenken|kakuro|futoshiki/i;
/** The corner of a box, `r // 3 * 3` or `r - r % 3`, or its number. */
const BOXES =
  /\/ *([\w.]+)\)* *\* *\1\b|\b([\w.]+) *\* *[\w.]*\([^()]*\/ *\2 *\)|\b(\w+) *- *\(?\3 *% *\w|\/\/? *3\b[^\n]*\/\/? *3\b/;
const DIGITS =
  /range\(1, *10\)|= *1;[^;]*(<= *9|< *10)\b|'1';[^;]*<= *'9'|123456789|1, *2, *3, *4, *5, *6, *7, *8, *9/;

/** Whether a number is a bound or a size in the code, and not only one of the digits of a grid. */
function bounds(code: string, size: number): boolean {
  return RegExp(
    `(range\\((\\d, *)?|Array\\(|length: *|[<=*/%] *|\\w\\[|define +\\w+ +)${size}\\b(?! *[,\\d])`,
  ).test(code);
}

/** It is `nine-rows` if only a run can tell whether it fills them with 1 to 9. */
export function sudokuEvidenceIn(outline: Outline): 'word' | 'rules' | 'nine-rows' | undefined {
  const { code, source, routines } = outline;
  if (VARIANTS.test(code)) return undefined;
  const solves =
    routines.some((it) => isSearch(it, outline) || /solv/i.test(it.name)) || /^while\b/m.test(code);
  // With no solver of its own, it may have one in a module that is absent.
  if (WORD.test(code)) return solves || /\b(import|require)\b.*s[uo]doku/i.test(code) ? 'word' : undefined;
  if (!solves) return undefined;
  const takesGrid = routines.some((it) => parametersOf(it, outline).some(({ sort }) => sort === 'grid'));
  const hasRows = /\]\[|\b81\b/.test(code) || takesGrid;
  const hasNine =
    hasRows &&
    ([9, 81].some((size) => bounds(code, size)) || (/\/ *3\b/.test(code) && /\* *3\b|\b3 *\*/.test(code)));
  if (BOXES.test(code) || (hasNine && (DIGITS.test(code) || WORD.test(source)))) return 'rules';
  // A phone's keypad has a 9 and a table too, but that is never handed over or stored into.
  const hasBoard = takesGrid || STORE.test(code.replace(/\] *= *\{/g, ''));
  return hasBoard && (hasNine || (hasRows && DIGITS.test(code))) ? 'nine-rows' : undefined;
}

/** Undefined for a solver that goes by the board that it is given. */
export function sideIn({ code }: Outline): number | undefined {
  const has = (...sizes: number[]): boolean => sizes.some((size) => bounds(code, size));
  if (has(9, 81) || DIGITS.test(code)) return 9;
  if (has(6, 36)) return 6;
  // A 4x4 has 16 cells, and a 16x16 has boxes of 4.
  if (has(16) && !has(2)) return 16;
  return has(4) && has(2) ? 4 : has(3) ? 9 : has(4) ? 4 : undefined;
}
