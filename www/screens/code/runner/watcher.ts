// Watches a learner's grid, and puts each change to it on the tape. watcher.py does the same for Python.
//
// It intercepts nothing: after each expression that may have written, it compares the grid with a copy.

import { boardIn, cellsOf, isList, partsOf, rowsOf, valueOfItem } from './grids.js';
import type { Tape } from './tape.js';

const TICKS_A_LOOK = 2000;
/** A solver's calls are searched for a better grid to watch only until it is well under way. */
const PATIENCE = 200;

/** Thrown when a budget is spent, or the code asks to exit. */
export const STOP = Symbol('stop');

export class Watcher {
  seeks = false;
  stores = 0;
  cells: number[] = [];
  readonly #tape: Tape;
  /** The last is the one being watched. */
  #grids: unknown[] = [];
  /** Lists that began empty, in which solutions may be collected. */
  readonly #pockets: unknown[] = [];
  #rows: ArrayLike<ArrayLike<unknown>> = [];
  #seen: unknown[][] = [];
  #calls = 0;
  #ticks = 1;
  #patience = PATIENCE;
  /** The outermost call that has the grid. */
  #solver: { calls: number; writesBefore: number; result?: unknown } | undefined;

  constructor(tape: Tape) {
    this.#tape = tape;
  }

  watch(grid: unknown, cells: number[]): void {
    this.#grids = this.#isPuzzle(cells) ? [...this.#grids.slice(0, 3), grid] : [grid];
    this.#tape.report.puzzle = cells;
    this.cells = [...cells];
    this.#rows = rowsOf(grid);
    this.#seen = Array.from(this.#rows, (row) => Array.from(row));
  }

  /** Stops recording. */
  release(): void {
    this.seeks = false;
    this.#seen = [];
  }

  tick(line: number): void {
    if (--this.#ticks > 0) return;
    if (this.#tape.isOver(line)) throw STOP;
    this.#ticks = TICKS_A_LOOK;
  }

  enter(line: number, variables: (() => unknown)[] | false): void {
    this.tick(line);
    this.#calls++;
    if (variables && (!this.#solver || this.#patience-- > 0)) this.#seek(variables.flatMap(valueIfAny));
  }

  returned<T>(_line: number, value: T): T {
    if (this.#solver?.calls === this.#calls) this.#solver.result = value;
    return value;
  }

  leave(): void {
    if (this.#solver?.calls !== this.#calls--) return;
    const { result, writesBefore = 0 } = this.#solver ?? {};
    this.#solver = undefined;
    // A call that wrote nothing, such as a check, is not claiming to have solved anything.
    const didSearch = this.#tape.writes > writesBefore + 1;
    this.take(result, didSearch || result === false);
    // Once the first puzzle is done with, what a script does is its own business.
    const boards = [...this.#tape.report.answers, ...(didSearch ? [this.cells] : [])];
    if (boards.some((board) => !board.includes(0))) this.release();
  }

  take(result: unknown, isClaim: boolean): void {
    const answer = boardIn(result);
    if (isClaim) this.#tape.report.claim = typeof result === 'boolean' ? result : undefined;
    if (answer) this.#tape.report.answers = [answer];
  }

  wrote<T>(line: number, value: T): T {
    this.stores++;
    for (let index = 0; index < this.#seen.length; index++) {
      const [row, seen] = [this.#rows[index], this.#seen[index] as unknown[]];
      for (let col = 0; row && col < seen.length; col++) {
        if (row[col] === seen[col]) continue;
        this.#change(index * seen.length + col, row[col], seen[col], line);
        seen[col] = row[col];
      }
    }
    return value;
  }

  finish(): void {
    const boards = this.#grids.map(cellsOf).filter((cells) => cells && !this.#isPuzzle(cells));
    const collected = this.#pockets.map(boardIn).filter((cells) => cells && !cells.includes(0));
    this.#tape.report.answers.push(...([...boards, ...collected] as number[][]));
    this.#tape.report.wroteElsewhere = this.stores > this.#tape.writes;
  }

  #change(cell: number, item: unknown, old: unknown, line: number): void {
    const value = valueOfItem(item);
    if (value === this.cells[cell]) return;
    if (value > 0 && old !== null && typeof item !== typeof old) this.#tape.report.mixesTypes = true;
    this.cells[cell] = value;
    if (!this.#tape.write(cell, value, line, this.#calls)) return;
    this.#ticks = 0;
    throw STOP;
  }

  #seek(things: unknown[]): void {
    let hasGrid = false;
    for (const part of things.flatMap(partsOf)) {
      if (Array.isArray(part) && part.length === 0 && this.#pockets.length < 10) this.#pockets.push(part);
      const isWatched = this.#grids.includes(part);
      // The recording can move to another grid only while both are as they started.
      const isUnderWay = this.#tape.writes > 0 && !this.#isPuzzle(this.cells);
      const cells = hasGrid || isWatched || isUnderWay ? undefined : cellsOf(part);
      if (cells && this.#isBetter(part, cells)) this.watch(part, cells);
      else if (!isWatched) continue;
      this.#solver ??= { calls: this.#calls, writesBefore: this.#tape.writes };
      hasGrid = this.#seen.length > 0;
    }
  }

  #isPuzzle(cells: number[]): boolean {
    return String(cells) === String(this.#tape.report.puzzle);
  }

  #isBetter(grid: unknown, cells: number[]): boolean {
    if (this.#isPuzzle(cells)) return isList(grid);
    const isPuzzle = new Set(cells).size > 3 && Math.max(...cells) ** 2 <= cells.length;
    return (
      isPuzzle && !this.#solver && this.#tape.writes === 0 && (cells.includes(0) || this.#grids.length === 0)
    );
  }
}

/** A variable may not exist yet when its function starts. */
function valueIfAny(read: () => unknown): unknown[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}
