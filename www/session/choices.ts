// Opening what the viewer picks: a link, a problem, an example or a strategy.

import { t } from '@lingui/core/macro';
import { batch } from '@preact/signals';
import type { Strategy } from '../api/index.js';
import { problemOf } from '../problem-kit/catalogue.js';
import { type Example, exampleOf, type Puzzle, usualStrategy } from '../problem-kit/kind.js';
import { LinkKeys } from '../problem-kit/link-keys.js';
import { LONG_READ, withLongReads } from '../problem-kit/long-reads.js';
import { changeThenBreathe } from '../ui/breath.js';
import { frontDoor, type Mode, problemIn, type Reading, readLink, USUAL_MODE } from './link.js';
import { FASTEST_SPOKEN } from './motor.js';
import type { Session } from './session.js';

type Choice = Pick<Example, 'puzzle' | 'strategy' | 'solutions'>;

export class Choices {
  readonly #session: Session;
  /** The viewer's own. It comes back after an example has set its own. */
  #strategy: Strategy = 'reading-order';
  readonly #lastOfKind = new Map<string, Puzzle>();
  #wanted: string | undefined;
  #latestLink = '';
  #hasOpened = false;
  /** The screen to go back to when the edit is done. */
  #editsFor: Mode | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.editor.isOpen.subscribe((isOpen) => {
      if (!isOpen) this.#editsFor = undefined;
    });
    session.editor.puzzle.subscribe((puzzle) =>
      this.#lastOfKind.set(session.catalogue.listingOf(puzzle), puzzle),
    );
  }

  /** The viewer's last few puzzles of a kind, newest first. They stay in the list while examples are looked at. */
  own(problem: string): Puzzle[] {
    const { catalogue, editor } = this.#session;
    return editor.own.of(problem).map((keys) => catalogue.kindOf({ problem }).fromKeys(new LinkKeys(keys)));
  }

  /** One of those may be an edit that was left with an error, and then the editor opens on it. */
  reopen(puzzle: Puzzle): void {
    const { editor } = this.#session;
    if (editor.flawOf(puzzle)) {
      editor.abandonDrafts(editor.puzzle.peek());
      this.edit();
      editor.replace(puzzle);
    } else this.example({ puzzle });
  }

  /** `onRead` is told what the link holds, just before it is opened. */
  async link(address: string, onRead?: (reading: Reading) => void): Promise<void> {
    const session = this.#session;
    const { catalogue, editor, settings } = session;
    const hash = address.length > 1 ? address : frontDoor(catalogue, settings.view.peek());
    if (!(await this.#fetch(problemIn(catalogue, hash)))) return;
    const read = (): Reading => readLink(catalogue, hash, (puzzle) => session.modesFor(puzzle));
    const opened = session.opened.peek();
    this.#latestLink = hash;
    const reading = hash.length < LONG_READ ? read() : await withLongReads(read);
    // Something else may have been opened meanwhile.
    if (this.#latestLink !== hash || opened !== session.opened.peek()) return;
    const { link, faults, salvage, showsWhy } = reading;
    onRead?.(reading);
    this.#strategy = link.strategy;
    session.solutionsChosen = 1;
    changeThenBreathe(hash.length >= LONG_READ || editor.isLarge(link.puzzle), () => {
      if (this.#hasOpened) {
        editor.history.leaveFor(link.puzzle);
        editor.abandonDrafts(link.puzzle);
      }
      if (link.homework === undefined && !link.embedded) editor.keep(link.puzzle, true);
      editor.select({ spot: 0 });
      // The simple view opens slowly enough for its sentences to be read.
      if (link.isSimple && !this.#hasOpened) settings.speed.value = 1;
      session.open(link);
      session.notice.value = faults.join(' ');
      session.received.value = { hash };
      if (showsWhy) session.show('explain');
      if (salvage) editor.salvage(salvage);
      if (!this.#hasOpened) editor.resume();
      this.#hasOpened = true;
    });
  }

  /** Opens another kind of problem where it was left. */
  async problem(listing: string): Promise<void> {
    const { catalogue } = this.#session;
    if (!(await this.#fetch(problemOf(listing)))) return;
    const puzzle = this.#lastOfKind.get(listing) ?? catalogue.openingOf(listing);
    this.#session.editor.history.leaveFor(puzzle);
    const { leading } = catalogue.kindOf(puzzle);
    if (leading) this.#strategy = leading;
    this.#open({ puzzle, strategy: usualStrategy(catalogue.kindOf(puzzle)) });
  }

  example(example: Choice): void {
    batch(() => {
      this.#session.editor.history.leaveFor(example.puzzle);
      this.#session.editor.abandonDrafts(example.puzzle);
      this.#open(example);
    });
  }

  #open({
    puzzle,
    strategy = this.#session.isSimple.peek()
      ? usualStrategy(this.#session.catalogue.kindOf(puzzle))
      : this.#strategy,
    solutions = this.#session.catalogue.kindOf(puzzle).wantsAll ? Infinity : this.#session.solutionsChosen,
  }: Choice): void {
    const { editor, isSimple, settings } = this.#session;
    // The speed that a long search needed would make the next one a blur.
    if (isSimple.peek() && settings.speed.peek() > FASTEST_SPOKEN) settings.speed.value = 1;
    editor.select({ spot: 0 });
    this.#session.stopEditing();
    this.#session.change({ puzzle, strategy, solutions });
  }

  strategy(strategy: Strategy): void {
    this.#strategy = strategy;
    this.#session.change({ strategy });
  }

  /** A search for more solutions starts just as one for fewer does, so the viewer keeps their place. */
  solutions(solutions: number): void {
    this.#session.solutionsChosen = solutions;
    this.#session.change({ solutions, step: this.#session.link.peek().step });
  }

  /** Opens the editor. A screen that has none goes to the usual one for it. */
  edit(): void {
    const [mode, { editing }] = [this.#session.mode.peek(), this.#session.screen.peek()];
    if (editing !== 'here') this.#session.switchTo(USUAL_MODE);
    this.#session.editor.begin();
    this.#editsFor = editing === 'and-back' ? mode : undefined;
  }

  done(): void {
    if (this.#editsFor) this.#session.switchTo(this.#editsFor);
    else this.#session.stopEditing();
  }

  /** Opens the editor. In place of an example there is an empty board, if its kind has one. */
  ownPuzzle(): void {
    const { editor, kind } = this.#session;
    const puzzle = editor.puzzle.peek();
    const blank = exampleOf(kind.peek(), puzzle) && kind.peek().blank;
    if (blank) editor.replace(blank);
    editor.begin(blank ? 0 : undefined);
  }

  newPuzzle(): void {
    const { isOnUsualScreen, aside, kind, desk } = this.#session;
    if (isOnUsualScreen.peek() && aside.peek() !== 'generate') this.#session.show('generate');
    kind.peek().generator?.another(desk);
  }

  /** Returns whether it has arrived, and is still the kind that was last asked for. */
  async #fetch(problem: string): Promise<boolean> {
    const { catalogue, notice } = this.#session;
    this.#wanted = problem;
    try {
      await catalogue.load(problem);
      return this.#wanted === problem;
    } catch {
      notice.value = t`${{ name: catalogue.entry(problem).name }} could not be fetched. Check the network, then reload the page.`;
      return false;
    }
  }
}
