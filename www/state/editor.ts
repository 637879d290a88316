// Changing the puzzle: typing, pasting, and undoing either.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { PuzzleError } from '../api/error.js';
import { call } from '../api/load.js';
import { symbolOf } from '../api/symbols.js';
import { decode } from '../api/wasm/turnback.js';
import { kindOf, viewOf } from '../boards/registry.js';
import { Engine } from '../engine/client.js';
import { parse } from '../engine/modules.js';
import { type Instance, isSudoku, keysOf, type Puzzle, samePuzzle, sideOf } from './setup.js';

/** Longer text is read in a worker, and is not copied into the paste box, which would stall the page. */
const LONG_TEXT = 50_000;
const MOST_BYTES = 10_000_000;
const LONGEST_HISTORY = 500;

export class Editor {
  readonly isOpen = signal(false);
  /** The cell that typing goes into. */
  readonly cursor = signal(0);
  /** What the paste box holds, and why the last text or key was refused. */
  readonly text = signal('');
  readonly refusal = signal('');
  /** The puzzles to pick from, when the text held several. */
  readonly collection = signal<{ puzzles: string[]; index: number } | undefined>(undefined);
  /** The puzzle that last came from outside, alone. */
  readonly arrived = signal<string | undefined>(undefined);
  /** Edits that left a problem invalid, each kept with the puzzle that it was made to. */
  readonly #drafts = signal<Record<string, { instance: Instance; cause: string } | undefined>>({});
  readonly draft = computed(() => this.#drafts.value[keysOf(this.#puzzle.value)]);
  readonly #past = signal<Puzzle[]>([]);
  readonly #future = signal<Puzzle[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0 || this.draft.value !== undefined);
  readonly canRedo = computed(() => this.#future.value.length > 0);
  readonly #puzzle: ReadonlySignal<Puzzle>;
  readonly #apply: (puzzle: Puzzle) => void;
  readonly #reader: Engine;
  /** The cell just typed into, which is where Backspace goes although the cursor has moved on. */
  #justTyped: number | undefined;

  constructor(puzzle: ReadonlySignal<Puzzle>, apply: (puzzle: Puzzle) => void) {
    this.#puzzle = puzzle;
    this.#reader = new Engine((fault) => this.#refuse(`The text could not be read (${fault})`));
    this.#apply = (next) => {
      if (sideOf(next) !== sideOf(puzzle.peek())) this.select(0);
      this.refusal.value = '';
      apply(next);
    };
  }

  replace(puzzle: Puzzle): void {
    this.#reader.stop();
    batch(() => {
      this.remember(puzzle);
      this.#apply(puzzle);
    });
  }

  /** Takes an edit of a problem other than Sudoku. Until it is valid, the board stays as it was. */
  propose(instance: Instance, mendsDraft = true): void {
    try {
      viewOf(instance);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.#setDraft({ instance, cause: error.message });
      this.isOpen.value = true;
      return;
    }
    batch(() => {
      if (mendsDraft) this.#setDraft(undefined);
      this.replace(instance);
    });
  }

  proposeText(text: string): void {
    const old = this.#puzzle.peek() as Instance;
    const instance = this.draft.peek()?.instance ?? old;
    this.propose((kindOf(old).retyped?.(instance, text, old) ?? { ...instance, text }) as Instance);
  }

  /** Makes the present puzzle the one that Undo brings back, as `next` is about to take its place. */
  remember(next: Puzzle): void {
    if (samePuzzle(next, this.#puzzle.peek())) return;
    this.#past.value = [...this.#past.peek().slice(-LONGEST_HISTORY), this.#puzzle.peek()];
    this.#future.value = [];
  }

  undo(): void {
    if (this.draft.peek()) this.#setDraft(undefined);
    else this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  /** An empty Sudoku. */
  clear(side = sideOf(this.#puzzle.peek())): void {
    this.replace('.'.repeat(side * side));
    this.select(0);
  }

  select(cell: number): void {
    this.#justTyped = undefined;
    this.cursor.value = Math.max(0, Math.min(cell, sideOf(this.#puzzle.peek()) ** 2 - 1));
  }

  /** Writes a value, or a blank for 0, and goes on to the next cell. */
  type(value: number): void {
    const cell = this.cursor.peek();
    this.#write(cell, value);
    this.select(cell + 1);
    this.#justTyped = cell;
  }

  refuseKey(symbol: string): void {
    const side = sideOf(this.#puzzle.peek());
    const range = side > 9 ? `1 to 9 and A to ${symbolOf(side)}` : `1 to ${side}`;
    this.#refuse(`A ${side}×${side} Sudoku takes ${range}, not ${symbol}`);
  }

  /** Blanks the cell at the cursor. */
  erase(): void {
    this.#write(this.cursor.peek(), 0);
  }

  backspace(): void {
    const [cell, puzzle] = [this.cursor.peek(), this.#puzzle.peek()];
    this.select(this.#justTyped ?? (isSudoku(puzzle) && puzzle[cell] === '.' ? cell - 1 : cell));
    this.erase();
  }

  /** Loads the first puzzle in `text`. If there is none, the board and the text both stay. */
  async load(text: string): Promise<void> {
    if (text.length <= LONG_TEXT) this.text.value = text;
    await this.#read(text);
  }

  async loadFile(file: File): Promise<void> {
    if (file.type.startsWith('image/'))
      return this.#refuse('This is an image, and only text can be read: type the puzzle in instead');
    // One byte past the limit is enough for the reader to refuse, however big the file is.
    const bytes = await file
      .slice(0, MOST_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return this.#refuse(`“${file.name}” could not be opened`);
    await this.#read(new Uint8Array(bytes), `${file.name}: `);
  }

  /** Shows another puzzle of the text that was last loaded. */
  pick(index: number): void {
    const puzzles = this.collection.peek()?.puzzles ?? [];
    const puzzle = puzzles[index];
    if (puzzle === undefined) return;
    this.replace(puzzle);
    this.collection.value = { puzzles, index };
  }

  async #read(text: string | Uint8Array, source = ''): Promise<void> {
    try {
      this.#reader.stop();
      const puzzle = this.#puzzle.peek();
      // A problem that has text of its own takes any. Otherwise, text is a Sudoku.
      if (!isSudoku(puzzle) && kindOf(puzzle).examples.some((example) => (example.puzzle as Instance).text)) {
        return this.proposeText(call(() => decode(text)));
      }
      const puzzles = text.length > LONG_TEXT ? await this.#reader.ask('parse', text) : parse(text);
      batch(() => {
        this.replace(puzzles[0] ?? this.#puzzle.peek());
        this.collection.value = puzzles.length > 1 ? { puzzles, index: 0 } : undefined;
        if (puzzles.length > 1) this.isOpen.value = true;
        else this.arrived.value = puzzles[0];
      });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.#refuse(source + error.message);
    }
  }

  /** Puts a puzzle that could not be read into the editor, to be mended. */
  keep(damaged: Puzzle): void {
    if (isSudoku(damaged)) this.text.value = damaged.slice(0, LONG_TEXT);
    else if (damaged.text !== undefined) this.propose(damaged);
    else return;
    this.isOpen.value = true;
  }

  #setDraft(draft: { instance: Instance; cause: string } | undefined): void {
    this.#drafts.value = { ...this.#drafts.peek(), [keysOf(this.#puzzle.peek())]: draft };
  }

  #refuse(cause: string): void {
    this.refusal.value = `${cause}. The board is unchanged.`;
    this.isOpen.value = true;
  }

  #write(cell: number, value: number): void {
    const puzzle = this.#puzzle.peek();
    this.isOpen.value = true;
    if (isSudoku(puzzle)) this.replace(puzzle.slice(0, cell) + symbolOf(value) + puzzle.slice(cell + 1));
  }

  #shift(from: { value: Puzzle[] }, to: { value: Puzzle[] }): void {
    const [puzzle, present] = [from.value.at(-1), this.#puzzle.peek()];
    if (puzzle === undefined) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, present];
      this.#apply(puzzle);
      // The cursor goes to what changed, so that it can be seen and typed over.
      if (isSudoku(puzzle) && isSudoku(present))
        this.select([...puzzle].findIndex((symbol, cell) => symbol !== present[cell]));
    });
  }
}
