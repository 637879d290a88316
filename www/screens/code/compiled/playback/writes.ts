// Turns a recording of a Sudoku solver into the tape: it finds the variable that is the board, and tells each write on it.

import { EVENTS } from '../../protocol.js';
import type { Tape } from '../../runner/tape.js';
import type { Copy } from '../copy/copy.js';
import type { Site, Sites } from '../copy/sites.js';
import { type Listener, type Notes, type Recording, replay } from './replay.js';
import { cellsIn } from './values.js';

/** `given` is the puzzle that was handed over. Without one, the program brings its own. */
export async function tapeWrites(
  recording: Recording,
  copy: Copy,
  tape: Tape,
  given: number[] | undefined,
): Promise<Notes> {
  const survey = new Survey(copy.sites, given);
  const notes = await replay(recording, survey);
  const board = survey.board(notes.printed);
  if (!board) return notes;
  const writer = new WriteWriter(copy.sites, board, tape, given !== undefined);
  await replay(recording, writer);
  writer.finish(notes.result);
  return notes;
}

/** A variable that has held the puzzle, from the visit with the number `since`. */
interface Candidate {
  id: number;
  puzzle: number[];
  since: number;
  changes: number;
}

/** Keeps count of the visits, and of the calls that are open. */
abstract class Follower implements Listener {
  protected visits = 0;
  protected readonly sites: Sites;
  /** For each open call, whether it or one beneath it is the search. */
  protected readonly open: boolean[] = [];

  constructor(sites: Sites) {
    this.sites = sites;
  }

  protected get isSearching(): boolean {
    return this.open.at(-1) === true;
  }

  visit(site: Site, values: string[], changed: number[]): void {
    this.visits++;
    const isEntry = site.kind === 'enter';
    const startsSearch = isEntry && !this.isSearching && this.sites.searchers.includes(site.routine);
    this.look(site, values, changed, startsSearch);
    if (isEntry) this.open.push(this.isSearching || startsSearch);
    if (site.kind === 'back') this.close(site.routine.returns === 'void' ? undefined : values[0], site.line);
  }

  leave(): void {
    this.close(undefined, 0);
  }

  protected close(_value: string | undefined, _line: number): void {
    this.open.pop();
  }

  protected abstract look(site: Site, values: string[], changed: number[], startsSearch: boolean): void;
}

/** A first reading, for the variables that hold the puzzle and how often each changes. */
class Survey extends Follower {
  readonly #given: number[] | undefined;
  #candidates: Candidate[] = [];

  constructor(sites: Sites, given: number[] | undefined) {
    super(sites);
    this.#given = given;
  }

  protected look(site: Site, values: string[], changed: number[], startsSearch: boolean): void {
    const given = this.#given;
    if (given || this.isSearching)
      for (const it of this.#candidates) it.changes += Number(changed.includes(it.id));
    // A program's own puzzle is what it has as a search starts, unless an earlier search has written on one.
    const isOpen = given
      ? this.visits < 1000
      : startsSearch && !this.#candidates.some(({ changes }) => changes > 0);
    if (!isOpen) return;
    const found = site.variables.flatMap((variable) => {
      const id = this.sites.idOf(variable);
      const puzzle =
        given && this.#candidates.some((it) => it.id === id) ? undefined : cellsIn(values[id] ?? '');
      const isIt = puzzle && (given ? String(puzzle) === String(given) : isPuzzle(puzzle));
      return isIt ? [{ id, puzzle, since: this.visits, changes: 0 }] : [];
    });
    this.#candidates.push(...found);
  }

  board(printed: string): Candidate | undefined {
    const [first] = this.#candidates;
    const isOpenBoard = ({ puzzle }: Candidate): number => Number(puzzle.includes(0));
    const [best] = this.#candidates.toSorted(
      (one, other) => other.changes - one.changes || isOpenBoard(other) - isOpenBoard(one),
    );
    // A board that is taken by value is a copy, and to solve that in silence leaves the caller with nothing.
    const isLost = [...this.sites.states].some(
      ([{ isParameter, isReference, home }, { id }]) =>
        id === best?.id && isParameter && !isReference && /^(void|bool)$/.test(home?.returns ?? ''),
    );
    const hasOutlet = printed !== '' || this.#candidates.some((it) => it !== best && it.changes > 0);
    return this.#given && isLost && !hasOutlet ? first : best;
  }
}

function isPuzzle(cells: number[]): boolean {
  return new Set(cells).size > 3 && Math.max(...cells) ** 2 <= cells.length;
}

class WriteWriter extends Follower {
  readonly #board: Candidate;
  readonly #tape: Tape;
  readonly #isGiven: boolean;
  #cells: number[];
  /** For each cell, the number of its latest write. */
  readonly #writtenAt: number[] = [];
  /** The latest text of each other variable, in which a solution may have been kept. */
  readonly #others = new Map<number, string>();
  #returned: string | undefined;
  /** Whether it turns back from a full board on purpose, to find the next. */
  #wantsAll = false;
  #isDone = false;
  #line = 0;

  constructor(sites: Sites, board: Candidate, tape: Tape, isGiven: boolean) {
    super(sites);
    [this.#board, this.#tape, this.#isGiven, this.#cells] = [board, tape, isGiven, board.puzzle];
    tape.report.puzzle = board.puzzle;
  }

  protected look(site: Site, values: string[], changed: number[]): void {
    const { id, since } = this.#board;
    const line = site.kind === 'enter' ? this.#line : site.line;
    this.#line = site.line;
    if (this.visits <= since) return;
    for (const other of changed) this.#others.set(other, values[other] ?? '');
    const cells = !this.#isDone && changed.includes(id) && cellsIn(values[id] ?? '');
    if (!cells || cells.length !== this.#cells.length) return;
    // Once its search is over, what a program does with its own grid is its own business.
    this.#isDone = !this.#isGiven && !this.isSearching;
    if (!this.#isDone) this.#write(cells, line);
  }

  /** If several cells have changed at once, the latest guesses are taken back first. */
  #write(cells: number[], line: number): void {
    const order = (cell: number): number => (this.#cells[cell] ? -(this.#writtenAt[cell] ?? 0) : 1);
    const differing = [...cells.keys()].filter((cell) => cells[cell] !== this.#cells[cell]);
    for (const cell of differing.sort((one, other) => order(one) - order(other))) {
      this.#tape.write(cell, cells[cell] ?? 0, line, this.open.length);
      this.#writtenAt[cell] = this.#tape.writes;
    }
    this.#cells = cells;
  }

  protected override close(value: string | undefined, line: number): void {
    const wasSearching = this.isSearching && this.visits > this.#board.since && !this.#isDone;
    super.close(value, line);
    if (!wasSearching) return;
    const isFull = !this.#cells.includes(0);
    this.#wantsAll ||= isFull && value === 'false';
    this.#tape.add(EVENTS.return, this.open.length, line, '', '');
    if (this.isSearching) return;
    this.#returned = value;
    this.#isDone = !this.#isGiven && (isFull || cellsIn(value ?? '')?.includes(0) === false);
  }

  /** `result` is the value of the Call. */
  finish(result: string | undefined): void {
    const value = (this.#isGiven ? result : this.#returned) ?? '';
    const { report } = this.#tape;
    const isClaim = value === 'true' || (value === 'false' && !this.#wantsAll);
    report.claim = isClaim ? value === 'true' : undefined;
    report.count = /^\d{1,9}$/.test(value) ? Number(value) : undefined;
    const kept = [...this.#others.values()].map(cellsIn).filter((cells) => cells && !cells.includes(0));
    report.answers = [cellsIn(value), ...kept].filter((cells) => cells !== undefined);
    report.wroteElsewhere = this.#others.size > 1;
  }
}
