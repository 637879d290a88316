// What is open. Every change of puzzle, strategy or mode goes through `#start`, which ends the old run
// before the new one starts.

import { batch, computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Catalogue } from '../problem/catalogue.js';
import type { Desk } from '../problem/desk.js';
import { aboutStrategy, type Puzzle, samePuzzle, usualSolutions } from '../problem/kind.js';
import { into } from '../ui/controls.js';
import { stored } from '../ui/storage.js';
import { number } from '../ui/words.js';
import { Checker } from './checker.js';
import { PuzzleEditor } from './editor.js';
import { type Link, type Mode, modesFor, racersFor, readLink } from './link.js';
import type { Transport } from './motor.js';
import { type Arrival, Runs, type Setup } from './runs.js';
import { Settings } from './settings.js';
import { StandIns } from './stand-ins.js';

/** A pane that takes the place of the others, as the editor does. */
export type AsideName = 'explain' | 'generate';

/** Students' work, as it has been pasted or dropped. Only the entries can tell what is in a folder. */
export type Delivery = string | { files: File[]; entries: (FileSystemEntry | null)[] };

export class Session {
  readonly catalogue: Catalogue;
  readonly settings = new Settings();
  readonly #standIns = new StandIns();
  readonly checker = new Checker();
  readonly editor: PuzzleEditor;
  readonly runs: Runs;
  readonly desk: Desk<Puzzle>;
  readonly aside = signal<AsideName | undefined>(undefined);
  /** It is set while For teachers is open. A reload comes back to a table of marks. */
  readonly teachers = signal<{ delivery?: Delivery } | undefined>(
    stored('turnback.teachers', 'sessionStorage').showsTable ? {} : undefined,
  );
  /** How many solutions the viewer has asked to see of every puzzle. */
  solutionsChosen = 1;
  /** Something that went wrong, or ''. */
  readonly notice = signal('');

  /** What the viewer last opened. Its `step` is where that began. */
  readonly opened: Signal<Link>;
  readonly mode = computed(() => this.opened.value.mode);
  readonly isSimple = computed(() => this.mode.value === 'watch' && this.opened.value.isSimple);
  /** The simple view passes over them. */
  readonly showsRejects = computed(() => !this.isSimple.value && this.settings.showRejects.value);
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
      (this.mode.value === 'watch' || this.mode.value === 'code') &&
      (this.editor.isOpen.value || this.aside.value !== undefined),
  );

  /** A simple reason why there is no solution. Watch shows it while the board has only the puzzle on it. */
  readonly disproof = computed(() => {
    const verdict = this.checker.verdict.value;
    const why = verdict?.verdict === 'none' && verdict.why?.reason !== 'search' ? verdict.why : undefined;
    const isWatching = this.mode.value === 'watch' && !this.opened.value.embedded;
    return isWatching && (this.showsGivens.value || !this.transport.value?.step.value) ? why : undefined;
  });

  /** The address that was last opened, for a screen that reads keys of its own from it. */
  readonly received = signal({ hash: '' });
  /** Takes a paste or a file that is meant for the screen and not for the editor, and returns whether it has. */
  receiver: ((arrival: string | File) => Promise<boolean>) | undefined;
  /** Whether some text is for the receiver even if it is pasted in a field, where it would do harm. */
  isMisplaced: ((text: string) => boolean) | undefined;
  /** The keys that the screen adds to a link that is shared. */
  readonly enclosure = signal('');
  /** The screen's controls for those keys, which Share shows. */
  linkOptions: ComponentChildren;

  /** While a question is being asked nothing can be played, since that would give the answer away. */
  readonly isHeld = signal(false);
  readonly transport = computed(() =>
    this.isHeld.value || this.mode.value === 'predict'
      ? undefined
      : (this.runs.watch.value?.player ?? this.runs.race.value),
  );
  readonly moving = computed(() => this.transport.value?.motor.moving.value ?? false);

  /** The moves that You try has on screen, once it has opened. */
  readonly #moves = signal<string | undefined>(undefined);
  #putAside: { own: Setup; standIn: Puzzle } | undefined;
  /** Whether the learner has set to work on the front door's puzzle by hand. */
  #hasTriedOpening = false;

  /** A link to what is on screen, or is about to be. */
  readonly link = computed<Link>(() => {
    const transport = this.transport.value;
    const destination = transport?.destination.value ?? Infinity;
    return {
      ...this.opened.value,
      moves: this.#moves.value ?? this.opened.value.moves,
      step: destination < Infinity ? destination : (transport?.step.value ?? 0),
    };
  });

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.opened = signal(readLink(catalogue, '').link);
    this.runs = new Runs(catalogue, { ...this.settings, showRejects: this.showsRejects }, into(this.notice));
    this.editor = new PuzzleEditor(
      catalogue,
      computed(() => this.opened.value.puzzle),
      {
        // The lesson shows only its own puzzles, so the viewer's needs another screen.
        apply: (puzzle) =>
          this.change(this.mode.peek() === 'lesson' ? { puzzle, mode: 'watch' } : { puzzle }),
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
        if (this.mode.value === 'watch' && !this.opened.value.embedded && !this.moving.value)
          this.show('explain');
      });
    });
  }

  /** Opens a link, paused. */
  open(link: Link): void {
    const own = this.#ownSetup();
    const isPutAside = link.mode === 'code' && own.puzzle.problem !== link.puzzle.problem;
    this.#putAside = isPutAside ? { own, standIn: link.puzzle } : undefined;
    this.stopEditing();
    this.#start(link, undefined, {
      step: link.step,
      arrived: ({ step }) => {
        if (step === link.step) return;
        this.notice.value = `The link asks for step ${number(link.step)}, but this search ends at step ${number(step)}.`;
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
    if (changes.puzzle?.problem === present.puzzle.problem && !changes.mode) this.#standIns.keep(link.puzzle);
    if (!modesFor(this.catalogue, link.puzzle).includes(link.mode)) link.mode = 'watch';
    if (!aboutStrategy(kind, link.strategy)) link.strategy = 'reading-order';
    if (link.puzzle.problem !== present.puzzle.problem) {
      link.racers = racersFor(kind);
      // All the subsets are few, but all the solutions of the next problem may not be.
      if (kind.wantsAll || this.catalogue.kindOf(present.puzzle).wantsAll) this.solutionsChosen = 1;
      link.solutions = kind.wantsAll ? Infinity : this.solutionsChosen;
    }
    if (link.mode === 'predict') link.solutions = usualSolutions(kind);
    this.#start(link, undefined, { step: link.step });
    if (present.mode === 'race' && link.mode !== 'race' && !changes.mode)
      this.notice.value = this.#whyNoRace(link.puzzle);
  }

  /** A mode that cannot take the viewer's puzzle opens on the front door's, and the next mode has theirs again. */
  switchTo(mode: Mode): void {
    const own = this.#ownSetup();
    const opening = this.catalogue.openingOf(this.catalogue.home);
    const suits = modesFor(this.catalogue, own.puzzle).includes(mode);
    let puzzle = suits ? own.puzzle : opening;
    puzzle = this.#standIns.puzzleFor(mode, this.catalogue.kindOf(puzzle), puzzle);
    if (mode === 'try' && samePuzzle(puzzle, opening) && !this.#hasTriedOpening)
      puzzle = this.catalogue.kindOf(opening).byHand ?? opening;
    this.editor.history.leaveFor(puzzle);
    this.stopEditing();
    this.change({ mode, puzzle, ...(suits && { strategy: own.strategy }) });
    this.#putAside = suits ? undefined : { own, standIn: puzzle };
    if (!suits && mode === 'race')
      this.notice.value = `${this.#whyNoRace(own.puzzle)} This is a Sudoku instead.`;
    // Watch says this for itself, and the lesson has its own puzzles.
    if (mode !== 'watch' && mode !== 'lesson' && this.editor.flaw.peek())
      this.notice.value =
        'Your last edit has an error, so this is the version before it. Press Edit to mend it.';
  }

  /** What the viewer has open, or had until a mode that cannot take it put another puzzle there. */
  #ownSetup(): Setup {
    const [present, { own, standIn } = {}] = [this.opened.peek(), this.#putAside];
    return own && standIn && samePuzzle(present.puzzle, standIn) ? own : present;
  }

  #whyNoRace({ problem }: Puzzle): string {
    return `${this.catalogue.entry(problem).name} has only one strategy, so it cannot be raced.`;
  }

  /** Puts the learner's moves in the link, without starting again. */
  noteMoves(moves: string): void {
    this.#moves.value = moves;
    if (samePuzzle(this.opened.peek().puzzle, this.catalogue.openingOf(this.catalogue.home)))
      this.#hasTriedOpening = moves !== '';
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
  host(guest: Setup): void {
    this.#start(this.opened.peek(), guest, { step: 0 });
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
    if (this.mode.peek() !== 'watch') this.change({ mode: 'watch' });
    if (this.moving.peek()) this.transport.peek()?.pause();
    this.editor.end();
    this.aside.value = aside;
  }

  stopEditing(): void {
    this.editor.end();
    this.aside.value = undefined;
  }

  #start(link: Link, guest: Setup | undefined, arrival: Arrival): void {
    batch(() => {
      const setup = guest ?? link;
      this.runs.close();
      if (link.mode !== 'watch') this.settings.isTreeLarge.value = false;
      this.opened.value = link;
      this.#moves.value = undefined;
      this.guest.value = guest;
      if (!guest) this.notice.value = '';
      const { puzzle } = setup;
      this.checker.consider(this.catalogue.kindOf(puzzle), puzzle, this.catalogue.viewOf(puzzle).spec);
      if (this.checker.conflict.peek()) return;
      // The lesson and Your code bring their own runs.
      if (link.mode === 'race') this.runs.openRace(link.puzzle, link.racers, arrival.step);
      else if (guest || link.mode === 'watch' || link.mode === 'predict')
        this.runs.openSearch(setup, arrival);
    });
  }
}
