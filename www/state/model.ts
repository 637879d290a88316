// The whole state of the page. Every change of puzzle, strategy or mode goes through `#start`, which
// ends the old run before the new one starts.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Strategy } from '../api/index.js';
import {
  kindOf,
  loadKind,
  PROBLEMS,
  type ProblemName,
  problemOf,
  strategiesOf,
  viewOf,
} from '../boards/registry.js';
import type { Example } from '../boards/view.js';
import { Engine } from '../engine/client.js';
import type { Run, Tally } from '../engine/run.js';
import type { Program } from '../listings/listing.js';
import { number } from '../parts/words.js';
import { Diagnosis } from './diagnosis.js';
import { Editor } from './editor.js';
import { CLASSIC } from './examples.js';
import { Insight } from './insight.js';
import { Judge } from './judge.js';
import { DEFAULT_LINK, type Link, type Mode, modesFor, racersFor } from './link.js';
import { GENERATED_SIDES, Maker } from './maker.js';
import type { Transport } from './motor.js';
import { Overview } from './overview.js';
import { Player } from './player.js';
import { Race } from './race.js';
import { type PaneName, Settings } from './settings.js';
import { isSudoku, type Puzzle, samePuzzle, sideOf } from './setup.js';

/** One run, and the ways of looking at it. */
export interface Watch {
  player: Player;
  overview: Overview;
  insight: Insight;
}

interface StartOptions {
  explore?: boolean;
  arrived?: (tally: Tally) => void;
}

export class Model {
  readonly settings = new Settings();
  readonly editor: Editor;
  readonly judge: Judge;
  readonly diagnosis: Diagnosis;
  readonly maker: Maker;
  /** A pane that takes the place of the others, as the editor does. */
  readonly aside = signal<'explain' | 'generate' | undefined>(undefined);
  /** Something that went wrong, or ''. */
  readonly notice = signal('');

  /** What was last opened. Its `step` is where that began. */
  readonly opened = signal(DEFAULT_LINK);
  readonly puzzle = computed(() => this.opened.value.puzzle);
  readonly mode = computed(() => this.opened.value.mode);
  /** The puzzle of the recording that is playing, which may be a script's own. */
  readonly #replayed = signal<string | undefined>(undefined);
  readonly #shown = computed(() => (!this.editor.isOpen.value && this.#replayed.value) || this.puzzle.value);
  readonly view = computed(() => viewOf(this.#shown.value));
  /** The learner's program as it stands, and the last one that came in a link. */
  readonly program = signal<Program | undefined>(undefined);
  readonly linkedProgram = signal<Program | undefined>(undefined);
  /** The panes that this strategy has, whether shown or not. */
  readonly panes = computed<PaneName[]>(() =>
    this.opened.value.strategy === 'dancing-links'
      ? ['code', 'stack', 'cover', 'tree']
      : ['code', 'stack', 'tree'],
  );
  /** At most one of these two exists, and neither does while the givens clash. */
  readonly watch = signal<Watch | undefined>(undefined);
  readonly race = signal<Race | undefined>(undefined);
  readonly #isHeld = signal(false);
  /** There is none while a question is being asked, since moving would give the answer away. */
  readonly transport = computed(() =>
    this.#isHeld.value || this.mode.value === 'predict'
      ? undefined
      : (this.watch.value?.player ?? this.race.value),
  );
  readonly moving = computed(() => this.transport.value?.motor.moving.value ?? false);

  /** A link to what is on screen, or is about to be. */
  readonly link = computed<Link>(() => {
    const transport = this.transport.value;
    const destination = transport?.destination.value ?? Infinity;
    return {
      ...this.opened.value,
      step: destination < Infinity ? destination : (transport?.step.value ?? 0),
    };
  });

  readonly #engine: Engine;
  /** The viewer's own choices. They come back after an example or Keep searching has set its own. */
  #chosen = { strategy: DEFAULT_LINK.strategy, solutions: DEFAULT_LINK.solutions };
  readonly #lastOfKind = new Map<ProblemName, Puzzle>();
  #wanted: ProblemName = 'sudoku';
  #beforeLesson = DEFAULT_LINK;
  #hasOpened = false;
  #hasJustFailed = false;

  constructor() {
    this.#engine = new Engine((fault) => this.#recover(fault));
    this.judge = new Judge();
    this.editor = new Editor(this.puzzle, (puzzle) => this.change({ puzzle }));
    this.diagnosis = new Diagnosis(
      this.puzzle,
      this.judge,
      computed(() => this.aside.value === 'explain'),
    );
    this.maker = new Maker((puzzle) => this.editor.replace(puzzle));

    this.editor.isOpen.subscribe((isOpen) => {
      if (!isOpen) return;
      this.aside.value = undefined;
      this.maker.cancel();
    });
    // Whoever pastes a puzzle with no solution has probably mistyped it, and wants to know where.
    effect(() => {
      if (this.editor.arrived.value !== this.puzzle.value || this.judge.result.value?.verdict !== 'none')
        return;
      untracked(() => {
        this.editor.arrived.value = undefined;
        if (this.mode.value === 'watch' && !this.opened.value.embedded && !this.moving.value)
          this.show('explain');
      });
    });
  }

  /** Opens a link, paused. */
  open(link: Link): void {
    this.#chosen = { strategy: link.strategy, solutions: 1 };
    if (this.#hasOpened) this.editor.remember(link.puzzle);
    this.editor.select(0);
    this.stopEditing();
    this.#start(link, {
      arrived: ({ step }) => {
        if (step === link.step) return;
        this.notice.value = `The link asks for step ${number(link.step)}, but this search ends at step ${number(step)}.`;
      },
    });
  }

  /** Starts again from step 0, with something different. */
  change(changes: Partial<Link>): void {
    const link = { ...this.opened.peek(), step: 0, ...changes };
    const mode = modesFor(link.puzzle).includes(link.mode) ? link.mode : 'watch';
    const strategies = strategiesOf(link.puzzle);
    const strategy = strategies.includes(link.strategy) ? link.strategy : 'reading-order';
    const canRace = link.racers.length > 1 && link.racers.every((racer) => strategies.includes(racer));
    const isSameKind = kindOf(link.puzzle) === kindOf(this.puzzle.peek());
    this.#start({
      ...link,
      mode,
      strategy,
      racers: canRace && isSameKind ? link.racers : racersFor(link.puzzle),
    });
  }

  chooseStrategy(strategy: Strategy): void {
    this.#chosen.strategy = strategy;
    this.change({ strategy });
    if (this.aside.peek() === 'generate') this.maker.make({ strategy });
  }

  /** Opens another kind of problem where it was left, or else at its first example. */
  async chooseProblem(problem: ProblemName): Promise<void> {
    if (!(await this.fetchKind(problem))) return;
    const first = problem === 'sudoku' ? CLASSIC : kindOf({ problem }).examples[0]?.puzzle;
    this.chooseExample({
      puzzle: this.#lastOfKind.get(problem) ?? first ?? CLASSIC,
      strategy: 'reading-order',
    });
  }

  /** Returns whether it has arrived, and is still the kind that was last asked for. */
  async fetchKind(problem: ProblemName): Promise<boolean> {
    this.#wanted = problem;
    try {
      await loadKind(problem);
      return this.#wanted === problem;
    } catch {
      this.notice.value = `${PROBLEMS[problem].name} could not be fetched. Check the network, then reload the page.`;
      return false;
    }
  }

  chooseExample({ puzzle, strategy = this.#chosen.strategy }: Pick<Example, 'puzzle' | 'strategy'>): void {
    this.editor.remember(puzzle);
    this.editor.select(0);
    this.editor.collection.value = undefined;
    this.stopEditing();
    this.change({ puzzle, strategy, solutions: this.#chosen.solutions });
  }

  chooseMode(mode: Mode): void {
    // The lesson brings its own puzzles, and afterwards the viewer gets theirs back.
    const present = this.opened.peek();
    const { puzzle: own, strategy, solutions } = present.mode === 'lesson' ? this.#beforeLesson : present;
    if (present.mode !== 'lesson') this.#beforeLesson = present;
    const puzzle = modesFor(own).includes(mode) ? own : CLASSIC;
    if (present.mode !== 'lesson') this.editor.remember(puzzle);
    this.stopEditing();
    this.change({ mode, puzzle, strategy, solutions });
  }

  /** Takes the playing buttons and keys away, or not. Returns a function that gives them back. */
  hold(isHeld: boolean): () => void {
    this.#isHeld.value = isHeld;
    return () => {
      this.#isHeld.value = false;
    };
  }

  /** Presses one of the main buttons. Watching and editing take turns, so this ends any editing. */
  command(name: 'play' | 'pause' | 'next' | 'back' | 'restart' | 'finish'): void {
    const transport: Transport | undefined = this.transport.peek();
    if (!transport) return;
    this.stopEditing();
    transport[name]?.();
  }

  /** Both are about the givens, so the run goes back to its start. */
  show(aside: 'explain' | 'generate'): void {
    if (this.mode.peek() !== 'watch') this.chooseMode('watch');
    this.command('restart');
    this.editor.isOpen.value = false;
    this.aside.value = aside;
  }

  newPuzzle(): void {
    const { puzzle, strategy } = this.opened.peek();
    const size = isSudoku(puzzle) && GENERATED_SIDES.includes(sideOf(puzzle)) ? sideOf(puzzle) : 9;
    if (this.mode.peek() === 'watch' && this.aside.peek() !== 'generate') this.show('generate');
    this.maker.make({ size, strategy, seed: Math.floor(Math.random() * 1_000_000) });
  }

  dismissNotice(): void {
    this.notice.value = '';
  }

  startEditing(cell = this.editor.cursor.peek()): void {
    if (this.moving.peek()) this.transport.peek()?.pause();
    this.editor.select(cell);
    this.editor.isOpen.value = true;
  }

  stopEditing(): void {
    this.editor.isOpen.value = false;
    this.editor.refusal.value = '';
    this.aside.value = undefined;
    this.maker.cancel();
    // In the board, Space types a blank. Outside it, Space is Play and Pause again.
    document
      .querySelector<HTMLElement>('[role=grid] :focus')
      ?.closest<HTMLElement>('[tabindex]:has([role=grid])')
      ?.focus();
  }

  /** A search for more solutions starts just as one for fewer does, so the viewer keeps their place. */
  searchFor(solutions: number): void {
    this.#chosen.solutions = solutions;
    this.change({ solutions, step: this.link.peek().step });
  }

  /** From a solution, plays on to the next. */
  keepSearching(solutions: number): void {
    this.#start({ ...this.link.peek(), solutions }, { arrived: () => this.command('play') });
  }

  /** Shows a recording of a learner's program, or none. */
  replay(recording: { run: Run; puzzle: string; step: number } | undefined): void {
    this.#close();
    if (!recording) return;
    this.#replayed.value = recording.puzzle;
    void this.#watch(recording.run, recording.step).explorer.spendBudget();
  }

  #watch(run: Run, step: number, arrived?: (tally: Tally) => void): Player {
    const player = new Player(run, this.settings);
    player.goTo(step, arrived);
    const insight = new Insight(player, this.settings.showWrong);
    this.watch.value = { player, overview: new Overview(player), insight };
    return player;
  }

  #start(link: Link, { explore = true, arrived }: StartOptions = {}): void {
    batch(() => {
      const { puzzle, mode, racers, step } = link;
      const isSamePuzzle = this.#hasOpened && samePuzzle(puzzle, this.puzzle.peek());
      this.#close();
      this.opened.value = link;
      this.#lastOfKind.set(problemOf(puzzle), puzzle);
      this.notice.value = '';
      if (!isSamePuzzle) this.judge.consider(isSudoku(puzzle) ? puzzle : undefined);
      this.#hasOpened = true;
      if (this.judge.conflict.peek() || mode === 'code') return;

      const { spec } = viewOf(puzzle);
      if (mode === 'race') {
        this.race.value = new Race(this.#engine, spec, racers, this.settings.speed);
        this.race.value.goTo(step);
        return;
      }
      const player = this.#watch(this.#engine.search(spec, link.strategy, link.solutions), step, arrived);
      if (explore) void player.explorer.spendBudget();
    });
    this.#hasJustFailed = !explore;
  }

  #close(): void {
    const watch = this.watch.peek();
    for (const part of [watch?.overview, watch?.insight, watch?.player, this.race.peek()]) part?.close();
    this.watch.value = undefined;
    this.race.value = undefined;
    this.#replayed.value = undefined;
  }

  /** A new worker gets the same puzzle, but does not run ahead into whatever broke the old one. */
  #recover(fault: string): void {
    const isAgain = this.#hasJustFailed;
    if (isAgain) this.#close();
    else this.#start({ ...this.opened.peek(), step: 0 }, { explore: false });
    const remedy = isAgain
      ? 'Reload the page; the address keeps your puzzle.'
      : 'It has been restarted, with your puzzle kept.';
    this.notice.value = `The search engine failed (${fault}). ${remedy}`;
  }
}
