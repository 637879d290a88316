// Changing the puzzle: edits, text that arrives, and undoing either.

import { t } from '@lingui/core/macro';
import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { PuzzleError } from '../api/error.js';
import { Engine } from '../engine/client.js';
import type { Catalogue } from '../problem-kit/catalogue.js';
import type { Cursor, Editor, Picture } from '../problem-kit/desk.js';
import { exampleOf, identityOf, type Kind, type Puzzle, samePuzzle } from '../problem-kit/kind.js';
import { LinkKeys } from '../problem-kit/link-keys.js';
import { LONG_READ, withLongReads } from '../problem-kit/long-reads.js';
import { changeThenBreathe } from '../ui/breath.js';
import { store, stored } from '../ui/storage.js';
import { decimal } from '../ui/words.js';
import { Collection } from './collection.js';
import { EDIT_STORAGE_KEY, EditHistory } from './history.js';
import { linkIn, puzzleKeys } from './link.js';
import { OwnPuzzles } from './own.js';

/** Longer text is not copied into the paste box, which would stall the page. */
const LONG_TEXT = 50_000;
/** A board with more is drawn apart from an edit of it. */
const MANY_SPOTS = 600;
const LONGEST_LINK = 1_000_000;
const MOST_BYTES = 2_000_000;

/** How a puzzle comes to be on the board: by an edit of the last, from a paste or a file, or with nothing typed. */
type Origin = 'edited' | 'entered' | 'made';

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
  readonly picture = signal<Picture | undefined>(undefined);
  readonly own = new OwnPuzzles();
  readonly #picks = new Collection();
  readonly collection = computed(() => this.#picks.placeOf(this.puzzle.value));
  readonly isLocked = computed(() => !this.isOpen.value && this.#surroundings.isUnderWay.value);
  /** The puzzle that last came from outside, alone. */
  readonly arrived = signal<Puzzle | undefined>(undefined);
  readonly history: EditHistory;
  readonly edited = computed(() => {
    const [valid, draft] = [this.puzzle.value, this.history.draft.value];
    return draft === undefined ? valid : this.#catalogue.kindOf(valid).fromKeys(new LinkKeys(draft));
  });
  readonly flaw = computed(() => this.flawOf(this.edited.value));
  readonly canUndo = computed(() => this.history.canUndo.value);
  readonly canRedo = computed(() => this.history.canRedo.value);
  readonly #catalogue: Catalogue;
  readonly #surroundings: Surroundings;
  /** The long text that arrived last. */
  #awaitedText = '';
  readonly #engine = new Engine((fault) => this.refuse(t`That could not be done (${fault})`));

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

  propose(puzzle: Puzzle, origin: Origin = 'edited'): void {
    this.#engine.cancel();
    const present = this.puzzle.peek();
    changeThenBreathe(this.isLarge(present), () => {
      if (this.flawOf(puzzle)) {
        this.history.edit({ puzzle: present, draft: puzzleKeys(this.#catalogue, puzzle) });
        this.refusal.value = '';
        this.begin();
      } else {
        this.history.edit({ puzzle, draft: undefined });
        this.keep(puzzle, origin === 'made', origin === 'edited' ? present : undefined);
        if (origin === 'edited') this.#picks.noteEdit(present, puzzle);
        this.#apply(puzzle);
      }
    });
  }

  replace(puzzle: Puzzle, origin: Origin = 'entered'): void {
    this.propose(puzzle, origin);
  }

  /** Lists a puzzle among the viewer's own, unless it is an example or an empty board. */
  keep(puzzle: Puzzle, isPassing: boolean, replaced?: Puzzle): void {
    const keysOf = (version?: Puzzle): string | undefined =>
      version && !this.#isBuiltIn(version) ? puzzleKeys(this.#catalogue, version) : undefined;
    this.own.keep(puzzle.problem, keysOf(puzzle), isPassing, keysOf(replaced));
  }

  /**
   * Another puzzle is about to be opened, and an example must be as it was built. So a bad edit of one goes to the
   * history and the viewer's own. One of the viewer's own puzzles keeps its unfinished edit.
   */
  abandonDrafts(next: Puzzle): void {
    for (const puzzle of [this.puzzle.peek(), next].filter(({ problem }) => problem === next.problem)) {
      const draft = this.#isBuiltIn(puzzle) && this.history.abandon(puzzle);
      if (draft) this.own.keep(puzzle.problem, draft, false);
    }
  }

  change(changes: Partial<Puzzle>): void {
    this.propose({ ...this.edited.peek(), ...changes });
  }

  proposeText(text: string): void {
    const valid = this.puzzle.peek();
    this.propose(
      this.#kind.withText?.(this.edited.peek(), text, valid) ?? valid,
      isEditOf(valid, text) ? 'edited' : 'entered',
    );
  }

  refuse(cause: string): void {
    this.refusal.value = t`${cause}. The board is unchanged.`;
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
    if (!this.#refusesSize(text.length)) await this.#read(text);
  }

  async loadFile(file: File): Promise<void> {
    if (isPicture(file)) return this.#home.readPicture?.(file, this);
    const source = file.name;
    if (this.#refusesSize(file.size, source)) return;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return this.refuse(t`“${{ name: file.name }}” could not be opened`);
    await this.#read(this.errand().whole('decode', new Uint8Array(bytes)), source);
  }

  /** Shows another puzzle of the text that was last loaded. */
  pick(index: number): void {
    batch(() => {
      const puzzle = this.#picks.pick(index);
      if (puzzle) this.propose(puzzle, 'made');
    });
  }

  /** Puts what a link held into the editor, to be mended: a puzzle that is not valid, or text that is none. */
  salvage(damaged: Puzzle | string): void {
    if (typeof damaged === 'string') this.text.value = damaged.slice(0, LONG_TEXT);
    else this.replace(damaged);
    this.isOpen.value = true;
  }

  get #kind(): Kind {
    return this.#catalogue.kindOf(this.puzzle.peek());
  }

  /** A problem that has text of its own takes any. Otherwise, text is for the front door. */
  get #reader(): Kind {
    return this.#kind.withText ? this.#kind : this.#home;
  }

  get #home(): Kind {
    return this.#catalogue.kindOf({ problem: this.#catalogue.home });
  }

  /** `file` is the name of the file that the text came from, if it did. */
  #refuseFrom(file: string, fault: string): void {
    this.refuse(file ? t`${file}: ${fault}` : fault);
  }

  #refusesSize(bytes: number, source = ''): boolean {
    const most = this.#reader.mostBytes ?? MOST_BYTES;
    if (bytes > most)
      this.#refuseFrom(source, t`The text is over the limit of ${{ limit: decimal(most / 1e6) }} MB`);
    return bytes > most;
  }

  async #read(arriving: string | Promise<string>, source = ''): Promise<void> {
    try {
      const text = await arriving;
      // Any text may be a link to Turnback, and that is opened whole, as if it had been clicked.
      const link = text.length <= LONGEST_LINK && linkIn(text);
      if (link) {
        this.text.value = '';
        location.hash = link;
        return;
      }
      const found = await this.#reader.puzzlesIn?.(text, this.errand());
      if (!found) return text.length < LONG_READ ? this.proposeText(text) : await this.#proposeLongText(text);
      batch(() => {
        this.#picks.fill(found.puzzles, found.faults);
        this.replace(found.puzzles[0] as Puzzle);
        if (found.puzzles.length + found.faults.length > 1) this.isOpen.value = true;
        else this.arrived.value = found.puzzles[0];
      });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.#refuseFrom(source, error.message);
    }
  }

  async #proposeLongText(text: string): Promise<void> {
    const [valid, edited, kind] = [this.puzzle.peek(), this.edited.peek(), this.#kind];
    this.#awaitedText = text;
    const puzzle = await withLongReads(() => {
      const puzzle = kind.withText?.(edited, text, valid) ?? valid;
      this.flawOf(puzzle);
      return puzzle;
    });
    if (text === this.#awaitedText && valid === this.puzzle.peek())
      this.propose(puzzle, isEditOf(valid, text) ? 'edited' : 'entered');
  }

  #isBuiltIn(puzzle: Puzzle): boolean {
    const kind = this.#catalogue.kindOf(puzzle);
    return !!exampleOf(kind, puzzle) || samePuzzle(puzzle, kind.blank ?? { problem: '' });
  }

  /** Whether to change to it and to draw it are too much for one task. */
  isLarge(puzzle: Puzzle): boolean {
    return this.#spotsOf(puzzle).length > MANY_SPOTS;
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
  flawOf(puzzle: Puzzle): string {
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
    const present = this.puzzle.peek();
    const before = this.#spotsOf(present);
    this.#engine.cancel();
    this.#picks.noteReturn(puzzle);
    // A version that is listed already is another puzzle, and one that is not is this one as it was.
    const isListed = this.own.of(puzzle.problem).includes(puzzleKeys(this.#catalogue, puzzle));
    if (!isListed && !this.#isBuiltIn(puzzle)) this.keep(puzzle, false, present);
    this.#apply(puzzle);
    this.select({ spot: this.#spotsOf(puzzle).findIndex((value, spot) => value !== before[spot]) });
    if (this.flaw.peek()) this.begin();
  }
}

/** Windows gives no type to an iPhone's photos. */
export const isPicture = ({ type, name }: File): boolean => /^image\/|\.hei[cf]$/i.test(type || name);

/** Whether `text` keeps most of a puzzle's text, at its two ends. */
function isEditOf({ text: old = '' }: Puzzle & { text?: string }, text: string): boolean {
  let [head, tail] = [0, 0];
  while (head < old.length && old[head] === text[head]) head++;
  while (head + tail < old.length && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return old.length - head - tail <= Math.max(2, old.length / 4);
}
