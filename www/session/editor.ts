// Changing the puzzle: edits, text that arrives, and undoing either.

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { PuzzleError } from '../api/error.js';
import { call } from '../api/load.js';
import { decode } from '../api/wasm/turnback.js';
import { Engine } from '../engine/client.js';
import type { Catalogue } from '../problem/catalogue.js';
import type { Cursor, Editor } from '../problem/desk.js';
import { identityOf, type Puzzle, samePuzzle } from '../problem/kind.js';

/** Longer text is not copied into the paste box, which would stall the page. */
const LONG_TEXT = 50_000;
const MOST_BYTES = 10_000_000;
const LONGEST_HISTORY = 500;

/** What editing does to the rest of the session. */
interface Surroundings {
  apply(puzzle: Puzzle): void;
  pause(): void;
  play(): void;
}

export class PuzzleEditor implements Editor<Puzzle> {
  readonly puzzle: ReadonlySignal<Puzzle>;
  readonly isOpen = signal(false);
  readonly cursor = signal<Cursor>({ spot: 0 });
  readonly text = signal('');
  readonly refusal = signal('');
  readonly collection = signal<{ puzzles: Puzzle[]; index: number } | undefined>(undefined);
  /** The puzzle that last came from outside, alone. */
  readonly arrived = signal<Puzzle | undefined>(undefined);
  /** Edits that left a puzzle invalid, each kept with the puzzle that it was made to. */
  readonly #drafts = signal<Record<string, { puzzle: Puzzle; flaw: string } | undefined>>({});
  readonly #draft = computed(() => this.#drafts.value[identityOf(this.puzzle.value)]);
  readonly edited = computed(() => this.#draft.value?.puzzle ?? this.puzzle.value);
  readonly flaw = computed(() => this.#draft.value?.flaw ?? '');
  readonly #past = signal<Puzzle[]>([]);
  readonly #future = signal<Puzzle[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0 || this.#draft.value !== undefined);
  readonly canRedo = computed(() => this.#future.value.length > 0);
  readonly #catalogue: Catalogue;
  readonly #surroundings: Surroundings;
  readonly #engine = new Engine((fault) => this.refuse(`That could not be done (${fault})`));

  constructor(catalogue: Catalogue, puzzle: ReadonlySignal<Puzzle>, surroundings: Surroundings) {
    this.#catalogue = catalogue;
    this.puzzle = puzzle;
    this.#surroundings = surroundings;
  }

  begin(spot?: number): void {
    this.#surroundings.pause();
    this.#engine.cancel();
    if (spot !== undefined) this.select({ spot });
    this.isOpen.value = true;
  }

  end(): void {
    this.#engine.cancel();
    this.isOpen.value = false;
    this.refusal.value = '';
  }

  play(): void {
    this.#surroundings.play();
  }

  select(cursor: Cursor): void {
    const last = this.#spotsOf(this.puzzle.peek()).length - 1;
    this.cursor.value = { ...cursor, spot: Math.max(0, Math.min(cursor.spot, last)) };
  }

  errand(): Engine {
    this.#engine.cancel();
    return this.#engine;
  }

  propose(puzzle: Puzzle, mendsDraft = true): void {
    this.#engine.cancel();
    try {
      this.#catalogue.viewOf(puzzle);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.#setDraft({ puzzle, flaw: error.message });
      this.isOpen.value = true;
      return;
    }
    batch(() => {
      if (mendsDraft) this.#setDraft(undefined);
      this.remember(puzzle);
      this.#apply(puzzle);
    });
  }

  change(changes: Partial<Puzzle>): void {
    this.propose({ ...this.edited.peek(), ...changes });
  }

  proposeText(text: string): void {
    const valid = this.puzzle.peek();
    this.propose(this.#catalogue.kindOf(valid).withText?.(this.edited.peek(), text, valid) ?? valid);
  }

  refuse(cause: string): void {
    this.refusal.value = `${cause}. The board is unchanged.`;
    this.isOpen.value = true;
  }

  /** Makes the present puzzle the one that Undo brings back, as `next` is about to take its place. */
  remember(next: Puzzle): void {
    if (samePuzzle(next, this.puzzle.peek())) return;
    this.#past.value = [...this.#past.peek().slice(-LONGEST_HISTORY), this.puzzle.peek()];
    this.#future.value = [];
  }

  undo(): void {
    if (this.#draft.peek()) this.#setDraft(undefined);
    else this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  /** Loads the first puzzle in `text`. If there is none, the board and the text both stay. */
  async load(text: string): Promise<void> {
    if (text.length <= LONG_TEXT) this.text.value = text;
    await this.#read(text);
  }

  async loadFile(file: File): Promise<void> {
    if (file.type.startsWith('image/'))
      return this.refuse('This is an image, and only text can be read: type the puzzle in instead');
    // One byte past the limit is enough for the reader to refuse, however big the file is.
    const bytes = await file
      .slice(0, MOST_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return this.refuse(`“${file.name}” could not be opened`);
    await this.#read(new Uint8Array(bytes), `${file.name}: `);
  }

  /** Shows another puzzle of the text that was last loaded. */
  pick(index: number): void {
    const puzzles = this.collection.peek()?.puzzles ?? [];
    const puzzle = puzzles[index];
    if (puzzle === undefined) return;
    this.propose(puzzle);
    this.collection.value = { puzzles, index };
  }

  /** Puts what a link held into the editor, to be mended: a puzzle that is not valid, or text that is none. */
  salvage(damaged: Puzzle | string): void {
    if (typeof damaged === 'string') this.text.value = damaged.slice(0, LONG_TEXT);
    else this.propose(damaged);
    this.isOpen.value = true;
  }

  async #read(text: string | Uint8Array, source = ''): Promise<void> {
    try {
      // A problem that has text of its own takes any. Otherwise, text is for the front door.
      if (this.#catalogue.kindOf(this.puzzle.peek()).withText)
        return this.proposeText(call(() => decode(text)));
      const home = this.#catalogue.kindOf({ problem: this.#catalogue.home });
      const puzzles = (await home.puzzlesIn?.(text, this.errand())) ?? [];
      batch(() => {
        this.propose(puzzles[0] ?? this.puzzle.peek());
        this.collection.value = puzzles.length > 1 ? { puzzles, index: 0 } : undefined;
        if (puzzles.length > 1) this.isOpen.value = true;
        else this.arrived.value = puzzles[0];
      });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.refuse(source + error.message);
    }
  }

  #spotsOf(puzzle: Puzzle): number[] {
    return this.#catalogue.viewOf(puzzle).spots;
  }

  #apply(puzzle: Puzzle): void {
    if (this.#spotsOf(puzzle).length !== this.#spotsOf(this.puzzle.peek()).length) this.select({ spot: 0 });
    this.refusal.value = '';
    this.#surroundings.apply(puzzle);
  }

  #setDraft(draft: { puzzle: Puzzle; flaw: string } | undefined): void {
    this.#drafts.value = { ...this.#drafts.peek(), [identityOf(this.puzzle.peek())]: draft };
  }

  #shift(from: Signal<Puzzle[]>, to: Signal<Puzzle[]>): void {
    const [puzzle, present] = [from.value.at(-1), this.puzzle.peek()];
    if (puzzle === undefined) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, present];
      this.#apply(puzzle);
      // The cursor goes to what changed, so that it can be seen and typed over.
      const before = this.#spotsOf(present);
      this.select({ spot: this.#spotsOf(puzzle).findIndex((value, spot) => value !== before[spot]) });
    });
  }
}
