// Changing the puzzle: edits, text that arrives, and undoing either.

import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { PuzzleError } from '../api/error.js';
import { Engine } from '../engine/client.js';
import type { Catalogue } from '../problem/catalogue.js';
import type { Cursor, Editor } from '../problem/desk.js';
import { identityOf, type Puzzle } from '../problem/kind.js';
import { LinkKeys } from '../problem/link-keys.js';
import { store, stored } from '../ui/storage.js';
import { EDIT_STORAGE_KEY, EditHistory } from './history.js';
import { linkIn, puzzleKeys } from './link.js';

/** Longer text is not copied into the paste box, which would stall the page. */
const LONG_TEXT = 50_000;
const LONGEST_LINK = 1_000_000;
const MOST_BYTES = 10_000_000;

/** What editing does to the rest of the session. */
interface Surroundings {
  apply(puzzle: Puzzle): void;
  /** Whether a search is under way. The board cannot be edited then, until the viewer asks to. */
  isUnderWay: ReadonlySignal<boolean>;
  pause(): void;
  play(): void;
}

export class PuzzleEditor implements Editor<Puzzle> {
  readonly puzzle: ReadonlySignal<Puzzle>;
  readonly isOpen = signal(false);
  readonly cursor = signal<Cursor>({ spot: 0 });
  readonly text = signal('');
  readonly refusal = signal('');
  readonly #picks = signal<Puzzle[]>([]);
  readonly collection = computed(() => {
    const index = this.#picks.value.indexOf(this.puzzle.value);
    return index < 0 ? undefined : { puzzles: this.#picks.value, index };
  });
  readonly isLocked = computed(() => !this.isOpen.value && this.#surroundings.isUnderWay.value);
  /** The puzzle that last came from outside, alone. */
  readonly arrived = signal<Puzzle | undefined>(undefined);
  readonly history: EditHistory;
  readonly edited = computed(() => {
    const [valid, draft] = [this.puzzle.value, this.history.draft.value];
    return draft === undefined ? valid : this.#catalogue.kindOf(valid).fromKeys(new LinkKeys(draft));
  });
  readonly flaw = computed(() => this.#flawOf(this.edited.value));
  readonly canUndo = computed(() => this.history.canUndo.value);
  readonly canRedo = computed(() => this.history.canRedo.value);
  readonly #catalogue: Catalogue;
  readonly #surroundings: Surroundings;
  readonly #engine = new Engine((fault) => this.refuse(`That could not be done (${fault})`));

  constructor(catalogue: Catalogue, puzzle: ReadonlySignal<Puzzle>, surroundings: Surroundings) {
    this.#catalogue = catalogue;
    this.puzzle = puzzle;
    this.#surroundings = surroundings;
    this.history = new EditHistory(puzzle);
  }

  /** Brings back what a reload interrupted, and from then on keeps it for the next. */
  resume(): void {
    const { text, openOn, spot } = stored(EDIT_STORAGE_KEY, 'sessionStorage');
    if (typeof text === 'string' && this.text.peek() === '') this.text.value = text;
    if (openOn === identityOf(this.puzzle.peek())) this.begin(Number(spot) || 0);
    effect(() => {
      const openOn = this.isOpen.value ? identityOf(this.puzzle.value) : undefined;
      store(
        EDIT_STORAGE_KEY,
        { text: this.text.value, openOn, spot: this.cursor.value.spot },
        'sessionStorage',
      );
    });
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

  propose(puzzle: Puzzle): void {
    this.#engine.cancel();
    batch(() => {
      if (this.#flawOf(puzzle)) {
        this.history.edit({ puzzle: this.puzzle.peek(), draft: puzzleKeys(this.#catalogue, puzzle) });
        this.begin();
      } else {
        this.history.edit({ puzzle, draft: undefined });
        this.#apply(puzzle);
      }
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
    this.begin();
  }

  undo(): void {
    batch(() => this.#return(this.history.undo()));
  }

  redo(): void {
    batch(() => this.#return(this.history.redo()));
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
    const puzzle = this.#picks.peek()[index];
    if (puzzle) this.propose(puzzle);
  }

  /** Puts what a link held into the editor, to be mended: a puzzle that is not valid, or text that is none. */
  salvage(damaged: Puzzle | string): void {
    if (typeof damaged === 'string') this.text.value = damaged.slice(0, LONG_TEXT);
    else this.propose(damaged);
    this.isOpen.value = true;
  }

  async #read(text: string | Uint8Array, source = ''): Promise<void> {
    // Any text may be a link to Turnback, and that is opened whole, as if it had been clicked.
    const link =
      text.length <= LONGEST_LINK && linkIn(typeof text === 'string' ? text : new TextDecoder().decode(text));
    if (link) {
      this.text.value = '';
      location.hash = link;
      return;
    }
    try {
      // A problem that has text of its own takes any. Otherwise, text is for the front door.
      if (this.#catalogue.kindOf(this.puzzle.peek()).withText)
        return this.proposeText((await import('../engine/decode.js')).decoded(text));
      const home = this.#catalogue.kindOf({ problem: this.#catalogue.home });
      const puzzles = (await home.puzzlesIn?.(text, this.errand())) ?? [];
      batch(() => {
        this.propose(puzzles[0] ?? this.puzzle.peek());
        this.#picks.value = puzzles.length > 1 ? puzzles : [];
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

  /** Why a puzzle cannot be shown, or ''. */
  #flawOf(puzzle: Puzzle): string {
    try {
      this.#catalogue.viewOf(puzzle);
      return '';
    } catch (error) {
      if (error instanceof PuzzleError) return error.message;
      throw error;
    }
  }

  /** Shows a version from the history, with the cursor on what has changed, so that it can be typed over. */
  #return(puzzle: Puzzle | undefined): void {
    if (!puzzle) return;
    const before = this.#spotsOf(this.puzzle.peek());
    this.#engine.cancel();
    this.#apply(puzzle);
    this.select({ spot: this.#spotsOf(puzzle).findIndex((value, spot) => value !== before[spot]) });
    if (this.flaw.peek()) this.begin();
  }
}
