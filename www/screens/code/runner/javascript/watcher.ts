// Watches a learner's grid, and puts each change to it on the tape. watcher.py does the same for Python.
//
// It intercepts nothing: after each expression that may have written, it compares the grid with a copy.

import type { Tape } from '../tape.js';
import { boardIn, cellsOf, isList, partsOf, rowsOf, valueOfItem } from './grids.js';
import { type Tracer, valueIfAny } from './tracer.js';

/** A solver's calls are searched for a better grid to watch only until it is well under way. */
const PATIENCE = 200;

/** One of the program's grids, and what it held when it was last looked at. */
interface Grid {
  thing: unknown;
  rows: ArrayLike<ArrayLike<unknown>>;
  seen: unknown[][];
}

export class Watcher {
  seeks = false;
  /** Whether the puzzle was handed over, so that no other can take its place. */
  isGiven = false;
  stores = 0;
  cells: number[] = [];
  readonly #tape: Tape;
  readonly #tracer: Tracer;
  /** The puzzle's own grid, and copies that were made of it. */
  #grids: Grid[] = [];
  /** All of those until one is written on, and then only that one. */
  #watched: Grid[] = [];
  /** Lists that began empty, in which solutions may be collected. */
  readonly #pockets: unknown[] = [];
  #calls = 0;
  #patience = PATIENCE;
  /** The outermost call that has the grid. */
  #solver: { calls: number; writesBefore: number; result?: unknown } | undefined;

  constructor(tape: Tape, tracer: Tracer) {
    this.#tape = tape;
    this.#tracer = tracer;
  }

  watch(thing: unknown, cells: number[]): void {
    const earlier = this.#isPuzzle(cells)
      ? [...this.#grids.slice(0, 2), ...this.#grids.slice(2).slice(-2)]
      : [];
    const rows = rowsOf(thing);
    this.#grids = [...earlier, { thing, rows, seen: Array.from(rows, (row) => Array.from(row)) }];
    this.#watched = this.#grids;
    this.#tape.report.puzzle = cells;
    this.cells = [...cells];
  }

  /** Stops recording. */
  release(): void {
    this.seeks = false;
    this.#watched = [];
  }

  enter(line: number, variables: (() => unknown)[] | false): void {
    this.#tracer.tick(line);
    this.#calls++;
    if (variables && (!this.#solver || this.#patience-- > 0)) this.#seek(variables.flatMap(valueIfAny));
  }

  returned<T>(value: T): T {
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
    if (isClaim && typeof result === 'number' && result >>> 0 === result) this.#tape.report.count = result;
    if (answer) this.#tape.report.answers = [answer];
  }

  wrote<T>(line: number, value: T): T {
    this.stores++;
    for (const grid of this.#watched) {
      if (!this.#hasChanged(grid, line)) continue;
      if (this.#watched.length > 1) this.#watched = [grid];
      break;
    }
    return value;
  }

  finish(): void {
    const boards = this.#grids
      .map(({ thing }) => cellsOf(thing))
      .filter((cells) => cells && !this.#isPuzzle(cells));
    const collected = this.#pockets.map(boardIn).filter((cells) => cells && !cells.includes(0));
    this.#tape.report.answers.push(...([...boards, ...collected] as number[][]));
    this.#tape.report.wroteElsewhere = this.stores > this.#tape.writes;
  }

  #hasChanged(grid: Grid, line: number): boolean {
    let hasChanged = false;
    for (let index = 0; index < grid.seen.length; index++) {
      const [row, seen] = [grid.rows[index], grid.seen[index] as unknown[]];
      for (let col = 0; row && col < seen.length; col++) {
        if (row[col] === seen[col]) continue;
        this.#change(index * seen.length + col, row[col], seen[col], line);
        seen[col] = row[col];
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  #change(cell: number, item: unknown, old: unknown, line: number): void {
    const value = valueOfItem(item);
    if (value === this.cells[cell]) return;
    if (value > 0 && old !== null && typeof item !== typeof old) this.#tape.report.mixesTypes = true;
    this.cells[cell] = value;
    if (this.#tape.write(cell, value, line, this.#calls)) this.#tracer.stop();
  }

  #seek(things: unknown[]): void {
    for (const part of things.flatMap(partsOf)) {
      if (Array.isArray(part) && part.length === 0 && this.#pockets.length < 10) this.#pockets.push(part);
      const isKnown = this.#grids.some(({ thing }) => thing === part);
      // The recording can move to another grid only while both are as they started.
      const isUnderWay = this.#tape.writes > 0 && !this.#isPuzzle(this.cells);
      const cells = isKnown || isUnderWay ? undefined : cellsOf(part);
      if (cells && this.#isBetter(part, cells)) this.watch(part, cells);
      else if (!isKnown) continue;
      this.#solver ??= { calls: this.#calls, writesBefore: this.#tape.writes };
    }
  }

  #isPuzzle(cells: number[]): boolean {
    return String(cells) === String(this.#tape.report.puzzle);
  }

  #isBetter(grid: unknown, cells: number[]): boolean {
    if (this.#isPuzzle(cells)) return isList(grid);
    // An empty grid may be a table of anything, unless the search has begun and has no other.
    const isBlank = cells.length === 81 && !cells.some(Boolean) && this.#tracer.recursion > 0;
    if (isBlank && this.#grids.length === 0) return true;
    const isPuzzle = new Set(cells).size > 3 && Math.max(...cells) ** 2 <= cells.length;
    return (
      isPuzzle &&
      !this.isGiven &&
      !this.#solver &&
      this.#tape.writes === 0 &&
      (cells.includes(0) || this.#grids.length === 0)
    );
  }
}
