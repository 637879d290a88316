// What is open. Every change of puzzle, strategy or mode goes through `#start`, which ends the old run
// before the new one starts.

import { t } from '@lingui/core/macro';
import { batch, computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { Catalogue } from '../problem-kit/catalogue.js';
import type { Desk } from '../problem-kit/desk.js';
import {
  aboutStrategy,
  type Puzzle,
  samePuzzle,
  usualSolutions,
  usualStrategy,
} from '../problem-kit/kind.js';
import { into } from '../ui/controls.js';
import { number, sentences } from '../ui/words.js';
import { Checker } from './checker.js';
import { PuzzleEditor } from './editor.js';
import { type Link, type Mode, racersFor, readLink, USUAL_MODE } from './link.js';
import { Loan } from './loan.js';
import type { Transport } from './motor.js';
import { type Arrival, Runs, type Setup } from './runs.js';
import type { Screen } from './screen.js';
import { Settings } from './settings.js';

/** A pane that takes the place of the others, as the editor does. */
export type AsideName = 'explain' | 'generate';

export class Session {
  readonly catalogue: Catalogue;
  readonly screens: Record<Mode, Screen>;
  readonly settings = new Settings();
  readonly #loan: Loan;
  readonly checker = new Checker();
  readonly editor: PuzzleEditor;
  readonly runs: Runs;
  readonly desk: Desk<Puzzle>;
  readonly aside = signal<AsideName | undefined>(undefined);
  /** How many solutions the viewer has asked to see of every puzzle. */
  solutionsChosen = 1;
  /** Something that went wrong, or ''. */
  readonly notice = signal('');

  /** What the viewer last opened. Its `step` is where that began. */
  readonly opened: Signal<Link>;
  readonly mode = computed(() => this.opened.value.mode);
  readonly screen = computed(() => this.screens[this.mode.value]);
  readonly isOnUsualScreen = computed(() => this.mode.value === USUAL_MODE);
  /** Whether the viewer is looking at a search of their own choice, with the whole page round it. */
  readonly isBrowsing = computed(() => this.isOnUsualScreen.value && !this.opened.value.embedded);
  readonly isSimple = computed(() => this.isOnUsualScreen.value && this.opened.value.isSimple);
  /** The simple view passes over them, unless they are the cuts of a search for the best. */
  readonly showsRejects = computed(
    (): boolean => (!this.isSimple.value || !!this.kind.value.seeksBest) && this.settings.showRejects.value,
  );
  /** A search that the screen has brought along, and that is shown in place of the viewer's own. */
  readonly guest = signal<Setup | undefined>(undefined);
  readonly setup = computed<Setup>(() => this.guest.value ?? this.opened.value);
  readonly kind = computed(() => this.catalogue.kindOf(this.setup.value.puzzle));
  /** The puzzle on the board. A recording may have its own, but that is not the one to edit. */
  readonly view = computed(
    () =>
      (!this.editor.isOpen.value && this.runs.watch.value?.view) ||
      this.catalogue.viewOf(this.setup.value.puzzle),
  );

  /** The editor and the asides are about the givens. The run keeps its step meanwhile, out of sight. */
  readonly showsGivens = computed(
    () =>
      this.screen.value.editing === 'here' && (this.editor.isOpen.value || this.aside.value !== undefined),
  );

  /** A simple reason why there is no solution. It is shown while the board has only the puzzle on it. */
  readonly disproof = computed(() => {
    const verdict = this.checker.verdict.value;
    const why = verdict?.verdict === 'none' && verdict.why?.reason !== 'search' ? verdict.why : undefined;
    return this.isBrowsing.value && (this.showsGivens.value || !this.transport.value?.step.value)
      ? why
      : undefined;
  });

  /** The address that was last opened, for a screen that reads keys of its own from it. */
  readonly received = signal({ hash: '' });

  /** While a question is being asked nothing can be played, since that would give the answer away. */
  readonly isHeld = signal(false);
  readonly transport = computed(() =>
    this.isHeld.value || this.screen.value.steersRun
      ? undefined
      : (this.runs.watch.value?.player ?? this.runs.race.value),
  );
  readonly moving = computed(() => this.transport.value?.motor.moving.value ?? false);

  /** Where the usual screen was when it was last left. */
  #left: Link | undefined;

  /** What the screen has changed in the link since it was opened. */
  readonly #amendments = signal<Partial<Link>>({});

  /** A link to what is on screen, or is about to be. */
  readonly link = computed<Link>(() => {
    const transport = this.transport.value;
    const destination = transport?.destination.value ?? Infinity;
    return {
      ...this.opened.value,
      ...this.#amendments.value,
      step: destination < Infinity ? destination : (transport?.step.value ?? 0),
    };
  });

  constructor(catalogue: Catalogue, screens: Record<Mode, Screen>) {
    this.catalogue = catalogue;
    this.screens = screens;
    this.#loan = new Loan(catalogue);
    this.opened = signal(readLink(catalogue, '').link);
    this.runs = new Runs(catalogue, { ...this.settings, showRejects: this.showsRejects }, into(this.notice));
    this.editor = new PuzzleEditor(
      catalogue,
      computed(() => this.opened.value.puzzle),
      {
        apply: (puzzle) =>
          this.change(this.screen.peek().hasOwnPuzzles ? { puzzle, mode: USUAL_MODE } : { puzzle }),
        isUnderWay: computed(() => !this.aside.value && (this.moving.value || this.link.value.step > 0)),
        pause: () => this.moving.peek() && this.transport.peek()?.pause(),
        play: () => this.command('play'),
      },
    );
    this.desk = {
      editor: this.editor,
      strategy: computed(() => this.opened.value.strategy),
      verdict: this.checker.verdict,
      tally: computed(() => this.runs.watch.value?.player.moment.value?.tally),
      frontier: computed(() => this.runs.watch.value?.player.explorer.frontier.value),
      marks: signal(undefined),
    };

    this.editor.isOpen.subscribe((isOpen) => {
      if (isOpen) this.aside.value = undefined;
    });
    // Whoever pastes a puzzle with no solution has probably mistyped it, and wants to know where.
    effect(() => {
      const { arrived, puzzle } = this.editor;
      if (arrived.value !== puzzle.value || this.checker.verdict.value?.verdict !== 'none') return;
      untracked(() => {
        arrived.value = undefined;
        if (this.isBrowsing.value && !this.moving.value) this.show('explain');
      });
    });
  }

  /** Opens a link, paused. */
  open(link: Link): void {
    const own = this.#loan.ownBehind(this.opened.peek());
    // A link to a program is no choice of another problem.
    const isLent = this.screens[link.mode].showsProgram && own.puzzle.problem !== link.puzzle.problem;
    this.#loan.lend(own, isLent ? link.puzzle : undefined);
    this.stopEditing();
    this.#start(link, undefined, {
      step: link.step,
      arrived: ({ step }) => {
        if (step === link.step) return;
        this.notice.value = t`The link asks for step ${{ asked: number(link.step) }}, but this search ends at step ${{ last: number(step) }}.`;
      },
    });
  }

  /** Starts again from step 0, with something different. Whatever does not suit the puzzle gives way. */
  change(changes: Partial<Link>): void {
    const present = this.opened.peek();
    // A number of solutions is asked of one search, as Keep searching does, unless it is the viewer's standing choice.
    const solutions = present.solutions === Infinity ? Infinity : this.solutionsChosen;
    const link = { ...present, step: 0, moves: undefined, variant: undefined, solutions, ...changes };
    const kind = this.catalogue.kindOf(link.puzzle);
    // Going to another screen or another problem is not choosing a puzzle.
    if (changes.puzzle?.problem === present.puzzle.problem && !changes.mode)
      this.#loan.noteChoice(link.puzzle);
    if (!this.modesFor(link.puzzle).includes(link.mode)) link.mode = USUAL_MODE;
    if (!aboutStrategy(kind, link.strategy)) link.strategy = usualStrategy(kind);
    if (link.puzzle.problem !== present.puzzle.problem) {
      link.racers = racersFor(kind);
      // All the subsets are few, but all the solutions of the next problem may not be.
      if (kind.wantsAll || this.catalogue.kindOf(present.puzzle).wantsAll) this.solutionsChosen = 1;
      link.solutions = kind.wantsAll ? Infinity : this.solutionsChosen;
    }
    this.#start(link, undefined, { step: link.step });
    if (link.mode !== present.mode && !changes.mode)
      this.notice.value = this.screens[present.mode].refusal?.(this.#nameOf(link.puzzle)) ?? '';
  }

  /** Opens another screen, which may be lent a puzzle. The next has the viewer's own again, and the usual one its step. */
  switchTo(mode: Mode): void {
    const screen = this.screens[mode];
    const own = this.#loan.ownBehind(this.opened.peek());
    const isTaken = this.modesFor(own.puzzle).includes(mode);
    const puzzle = this.#loan.puzzleFor(screen, own, isTaken);
    this.editor.history.leaveFor(puzzle);
    this.stopEditing();
    if (this.isOnUsualScreen.peek()) this.#left = this.link.peek();
    const left = mode === USUAL_MODE ? this.#left : undefined;
    const isBack = left?.strategy === own.strategy && samePuzzle(left.puzzle, puzzle);
    this.change({
      mode,
      puzzle,
      ...(isTaken && { strategy: own.strategy }),
      ...(isBack && { step: left.step, solutions: left.solutions }),
    });
    if (!isTaken && screen.refusal)
      this.notice.value = sentences(
        screen.refusal(this.#nameOf(own.puzzle)),
        t`This is a ${{ problem: this.#nameOf(puzzle) }} instead.`,
      );
    // The usual screen says this for itself.
    if (mode !== USUAL_MODE && !screen.hasOwnPuzzles && this.editor.flaw.peek())
      this.notice.value = t`Your last edit has an error, so this is the version before it. Press Edit to mend it.`;
  }

  /** The screens that can open a puzzle. */
  modesFor(puzzle: Puzzle): Mode[] {
    const modes = Object.keys(this.screens) as Mode[];
    return modes.filter((mode) => this.screens[mode].takes?.(puzzle, this.catalogue) ?? true);
  }

  #nameOf(puzzle: Puzzle): string {
    return this.catalogue.nameOf(this.catalogue.listingOf(puzzle));
  }

  /** Changes the link, without starting again. */
  amendLink(amendments: Partial<Link>): void {
    this.#amendments.value = amendments;
  }

  /** Switches between the simple view and the full one, at the same step, and remembers which. */
  switchView(view: 'simple' | 'full'): void {
    batch(() => {
      this.settings.view.value = view;
      this.settings.isTreeLarge.value = false;
      this.opened.value = { ...this.opened.peek(), isSimple: view === 'simple' };
    });
  }

  /** Shows a search until the next change, and leaves what the viewer has open as it is. */
  host(guest: Setup, step = 0): void {
    this.#start(this.opened.peek(), guest, { step });
  }

  /** From a solution, plays on to the next. */
  keepSearching(solutions: number): void {
    const [link, guest] = [this.link.peek(), this.guest.peek()];
    const arrival = { step: link.step, arrived: () => this.command('play') };
    if (guest) this.#start(link, { ...guest, solutions }, arrival);
    else this.#start({ ...link, solutions }, undefined, arrival);
  }

  /** Presses one of the main buttons. Watching and editing take turns, so this ends any editing. */
  command(name: 'play' | 'pause' | 'next' | 'back' | 'restart' | 'finish'): void {
    const transport: Transport | undefined = this.transport.peek();
    if (!transport) return;
    this.stopEditing();
    transport[name]?.();
  }

  show(aside: AsideName): void {
    if (!this.isOnUsualScreen.peek()) this.change({ mode: USUAL_MODE });
    if (this.moving.peek()) this.transport.peek()?.pause();
    this.editor.end();
    this.aside.value = aside;
  }

  stopEditing(): void {
    this.editor.end();
    this.aside.value = undefined;
  }

  #start(asked: Link, guest: Setup | undefined, arrival: Arrival): void {
    const { run, steersRun } = this.screens[asked.mode];
    const kind = this.catalogue.kindOf(asked.puzzle);
    const usual = usualSolutions(kind);
    const link =
      (steersRun || kind.seeksBest) && asked.solutions !== usual ? { ...asked, solutions: usual } : asked;
    batch(() => {
      const setup = guest ?? link;
      this.runs.close();
      if (link.mode !== USUAL_MODE || !this.isOnUsualScreen.peek()) this.settings.isTreeLarge.value = false;
      if (link.puzzle !== this.opened.peek().puzzle) this.settings.treeView.value = undefined;
      this.opened.value = link;
      this.#amendments.value = {};
      this.guest.value = guest;
      if (!guest) this.notice.value = '';
      const { puzzle } = setup;
      this.checker.consider(this.catalogue.kindOf(puzzle), puzzle, this.catalogue.viewOf(puzzle).spec);
      if (this.checker.conflict.peek()) return;
      if (run === 'race') this.runs.openRace(link.puzzle, link.racers, arrival.step);
      else if (guest || run === 'search') this.runs.openSearch(setup, arrival);
    });
  }
}
