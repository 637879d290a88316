// Opening what the viewer picks: a link, a problem, an example or a strategy.

import { batch } from '@preact/signals';
import type { Strategy } from '../api/index.js';
import { type Example, exampleOf, type Puzzle, samePuzzle } from '../problem/kind.js';
import { frontDoor, problemIn, type Reading, readLink } from './link.js';
import { FASTEST_SPOKEN } from './motor.js';
import type { Session } from './session.js';

export class Choices {
  readonly #session: Session;
  /** The viewer's own. It comes back after an example has set its own. */
  #strategy: Strategy = 'reading-order';
  readonly #lastOfKind = new Map<string, Puzzle>();
  readonly #ownOfKind = new Map<string, Puzzle>();
  #wanted: string | undefined;
  #hasOpened = false;
  #editsForTry = false;

  constructor(session: Session) {
    this.#session = session;
    session.editor.isOpen.subscribe((isOpen) => {
      if (!isOpen) this.#editsForTry = false;
    });
    session.editor.puzzle.subscribe((puzzle) => {
      const kind = session.catalogue.kindOf(puzzle);
      this.#lastOfKind.set(puzzle.problem, puzzle);
      const isBlank = kind.blank !== undefined && samePuzzle(puzzle, kind.blank);
      if (!isBlank && !exampleOf(kind, puzzle)) this.#ownOfKind.set(puzzle.problem, puzzle);
    });
  }

  /** The last puzzle of a kind that was no example. It stays in the list while examples are looked at. */
  own(problem: string): Puzzle | undefined {
    return this.#ownOfKind.get(problem);
  }

  /** `onRead` is told what the link holds, just before it is opened. */
  async link(address: string, onRead?: (reading: Reading) => void): Promise<void> {
    const session = this.#session;
    const { catalogue, editor, settings } = session;
    const hash = address.length > 1 ? address : frontDoor(catalogue, settings.view.peek());
    if (!(await this.#fetch(problemIn(catalogue, hash)))) return;
    const reading = readLink(catalogue, hash);
    const { link, faults, salvage, showsWhy } = reading;
    onRead?.(reading);
    this.#strategy = link.strategy;
    session.solutionsChosen = 1;
    batch(() => {
      if (this.#hasOpened) editor.history.leaveFor(link.puzzle);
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
  async problem(problem: string): Promise<void> {
    if (!(await this.#fetch(problem))) return;
    const puzzle = this.#lastOfKind.get(problem) ?? this.#session.catalogue.openingOf(problem);
    this.example({ puzzle, strategy: 'reading-order' });
  }

  example({
    puzzle,
    strategy = this.#session.isSimple.peek() ? 'reading-order' : this.#strategy,
    solutions = this.#session.catalogue.kindOf(puzzle).wantsAll ? Infinity : this.#session.solutionsChosen,
  }: Pick<Example, 'puzzle' | 'strategy' | 'solutions'>): void {
    const { editor, isSimple, settings } = this.#session;
    // The speed that a long search needed would make the next one a blur.
    if (isSimple.peek() && settings.speed.peek() > FASTEST_SPOKEN) settings.speed.value = 1;
    editor.history.leaveFor(puzzle);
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

  /** Opens the editor. A screen that has none goes to Watch for it. */
  edit(): void {
    const mode = this.#session.mode.peek();
    if (mode !== 'watch' && mode !== 'code') this.#session.switchTo('watch');
    this.#session.editor.begin();
    this.#editsForTry = mode === 'try';
  }

  /** A puzzle that was edited for You try goes back there. */
  done(): void {
    if (this.#editsForTry) this.#session.switchTo('try');
    else this.#session.stopEditing();
  }

  /** Opens the editor. In place of an example there is an empty board, if its kind has one. */
  ownPuzzle(): void {
    const { editor, kind } = this.#session;
    const puzzle = editor.puzzle.peek();
    const blank = exampleOf(kind.peek(), puzzle) && kind.peek().blank;
    if (blank) editor.propose(blank);
    editor.begin(blank ? 0 : undefined);
  }

  newPuzzle(): void {
    const { mode, aside, kind, desk } = this.#session;
    if (mode.peek() === 'watch' && aside.peek() !== 'generate') this.#session.show('generate');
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
      notice.value = `${catalogue.entry(problem).name} could not be fetched. Check the network, then reload the page.`;
      return false;
    }
  }
}
