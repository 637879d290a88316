// Recognising a Sudoku among a learner's values, however it is held.

const SIDES = [4, 6, 9, 12, 16, 25];
const JUNK = 255;

type List = ArrayLike<unknown>;

export function isList(thing: unknown): thing is List {
  return Array.isArray(thing) || ArrayBuffer.isView(thing);
}

export function valueOfItem(item: unknown): number {
  // A cell that holds its candidates is filled when one is left.
  if (item instanceof Set || Array.isArray(item))
    return [...item].length === 1 ? valueOfItem([...item][0]) : 0;
  if (Number.isNaN(item)) return 0;
  if (typeof item === 'number') return Number.isInteger(item) ? Math.min(Math.max(item, 0), JUNK) : JUNK;
  if (item === null || item === undefined) return 0;
  if (typeof item !== 'string') {
    const held = ['value', 'val', 'digit', 'num', 'number'].find((name) => name in Object(item));
    return held ? valueOfItem(Object(item)[held]) : JUNK;
  }
  if (/^\d+$/.test(item)) return Number(item) <= 25 ? Number(item) : 0;
  return /^[ ._*x-]?$/.test(item) ? 0 : JUNK;
}

function isSquare(rows: unknown): rows is List[] {
  const isRow = (row: unknown): boolean =>
    (isList(row) || typeof row === 'string') && row.length === (rows as List).length;
  return Array.isArray(rows) && SIDES.includes(rows.length) && rows.every(isRow);
}

/** The lists of a grid that can be written into. A flat grid is one long row. */
export function rowsOf(grid: unknown): List[] {
  return isSquare(grid) ? grid : isList(grid) ? [grid] : [];
}

/** The values of anything that has the shape of a Sudoku. */
export function cellsOf(thing: unknown): number[] | undefined {
  if (isSquare(thing)) return thing.flatMap((row) => Array.from(row, valueOfItem));
  let items = thing;
  if (typeof thing === 'string')
    items = thing.length === 81 ? [...thing] : thing.length < 1000 && thing.match(/[\d.]/g);
  else if (isRecord(thing)) items = [...(thing instanceof Map ? thing.values() : Object.values(thing))];
  return isList(items) && items.length === 81 ? Array.from(items, valueOfItem) : undefined;
}

function isRecord(thing: unknown): thing is object {
  return typeof thing === 'object' && thing !== null && !isList(thing) && thing !== globalThis;
}

/** A thing, and its properties if it is an object. */
export function partsOf(thing: unknown): unknown[] {
  return isRecord(thing) ? [thing, ...Object.values(thing)] : [thing];
}

/** The board in what a solver returned, which may be `{ solved, board }` or a list of solutions. */
export function boardIn(result: unknown): number[] | undefined {
  const parts = [...partsOf(result), ...(Array.isArray(result) ? result.slice(0, 3) : [])];
  return parts.map(cellsOf).find((cells) => cells && !cells.includes(JUNK));
}
