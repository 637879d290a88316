// The state of Your code: the program, the guesses about it, and what its runs have shown.
//
// Invariant: code runs only from `run` and `testFurther`, which only a press of the learner's calls.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { Engine } from '../../engine/client.js';
import type { Kind } from '../../problem/kind.js';
import { linkIn } from '../../session/link.js';
import { Race } from '../../session/race.js';
import type { Setup } from '../../session/runs.js';
import type { Session } from '../../session/session.js';
import { into } from '../../ui/controls.js';
import { number } from '../../ui/words.js';
import { runnerScript } from './downloads.js';
import { Drafts, type Visitor } from './drafts.js';
import { Examiner, type Result } from './examiner.js';
import { isBlameless, stepOf } from './finding.js';
import { compiled, Handover, isCopy, LONGEST_OUTPUT, loadCompiled } from './handover.js';
import { keysOfProgram, programIn } from './linked.js';
import { puzzleForMarking } from './marker.js';
import { isCompiled, languageOf, languageOfFile } from './program/language.js';
import { recurses } from './program/outline.js';
import { planOf } from './program/plan.js';
import { BUDGET } from './protocol.js';
import { type SudokuResult, valuesOf } from './sudoku/examine.js';
import { endOf, type TraceResult } from './trace/examine.js';

export const RIVALS = ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links'] as const;
const GUESS_AFTER = 300;
const MOST_FILE_BYTES = 1_000_000;

let onlyCoach: Coach | undefined;

/** There is one, so that Python stays downloaded and a draft stays open while other screens are visited. */
export function coachOf(session: Session): Coach {
  onlyCoach ??= new Coach(session);
  return onlyCoach;
}

export class Coach {
  readonly drafts = new Drafts();
  readonly examiner: Examiner;
  readonly doing = signal<'running' | 'testing' | undefined>(undefined);
  /** Why the code could not be run at all, or ''. */
  readonly failure = signal('');
  /** The run on show, and the built-in strategies on its puzzle. */
  readonly result = signal<Result | undefined>(undefined);
  readonly rivals = signal<Race | undefined>(undefined);
  /** The results so far of Test it further, in the order of `tests`. */
  readonly trials = signal<Result[] | undefined>(undefined);
  /** The pane that a phone shows. */
  readonly tab = signal<'code' | 'result' | 'tree' | 'stack' | 'shared'>('code');
  /** The variable that the viewer has chosen to label the calls by. */
  readonly label = signal<string | undefined>(undefined);
  /** Whether a shared link is to hide the code. */
  readonly sharesRiddle = signal(false);

  /** The program as it was when the typing last paused. The guesses are about this. */
  readonly #settled = signal(this.drafts.program.peek());
  readonly #guessed = computed(() => {
    const draft = this.#settled.value;
    const planner = (isCompiled(draft.language) && compiled.value?.planOf) || planOf;
    // A riddle is a tree of calls, whatever the problem.
    const problem = draft.isRiddle ? 'none' : draft.problem;
    return planner({ ...draft, problem, source: draft.source.slice(0, BUDGET.source) });
  });
  readonly handover = new Handover(this.#guessed, () => this.#puzzle);
  /** The last result of Run. */
  readonly #ran = signal<Result | undefined>(undefined);
  readonly isStale = computed(() => this.#ran.value?.plan.draft.source !== this.drafts.program.value.source);
  readonly #learned = computed(() => {
    const [ran, draft] = [this.#ran.value, this.drafts.program.value];
    const isSame = (['source', 'language', 'call', 'problem', 'start', 'form'] as const).every(
      (field) => ran?.plan.draft[field] === draft[field],
    );
    return isSame ? ran : undefined;
  });
  readonly hasOtherChoices = computed(() => !this.isStale.value && !this.#learned.value);
  /** How the program is to be run. A run may have put a guess right. */
  readonly plan = computed(() => this.#learned.value?.plan ?? this.#guessed.value);
  readonly tests = computed(() => (this.#learned.value ? this.examiner.trialsFor(this.#learned.value) : []));
  /** Whether the screen is laid out for any recursion, and not for a Sudoku. Code with no search in it changes nothing. */
  readonly isTracing = signal(false);

  readonly #session: Session;
  readonly #engine: Engine;
  #stop = new AbortController();

  constructor(session: Session) {
    this.#session = session;
    this.#engine = new Engine((fault) => {
      this.#clear();
      this.failure.value = `The judge failed (${fault}). Run your code again.`;
    });
    this.examiner = new Examiner(this.#engine);
    // Fetched now, it is there for a later visit with no network. A failure is reported when it is needed.
    runnerScript().catch(() => {});

    effect(() => {
      const program = this.drafts.program.value;
      const settle = (): void => into(this.#settled)(program);
      const timer = setTimeout(settle, GUESS_AFTER);
      // Only typing has to be waited for.
      if (Math.abs(program.source.length - this.#settled.peek().source.length) > 20) settle();
      return () => clearTimeout(timer);
    });
    effect(() => {
      const program = this.drafts.program.value;
      const isRiddle =
        program.isRiddle ||
        (this.sharesRiddle.value && this.isTracing.value && !isCompiled(program.language));
      session.enclosure.value = keysOfProgram({ ...program, isRiddle });
    });
    effect(() => {
      const plan = this.result.value?.plan ?? this.plan.value;
      const { outline, draft } = plan;
      const hasSearch =
        plan.type === 'trace' && (plan.call || outline.routines.some((it) => recurses(it, outline)));
      if (hasSearch || draft.isRiddle || this.result.value?.report.calls || plan.type === 'sudoku')
        this.isTracing.value = plan.type === 'trace' || draft.isRiddle === true;
    });
    const language = computed(() => this.drafts.program.value.language);
    // A failure is reported when the code is run.
    effect(() => void (isCompiled(language.value) && loadCompiled().catch(() => {})));
    session.received.subscribe(({ hash }) => {
      const { name, program, faults } = programIn(hash);
      if (this.drafts.visitor.peek()?.back) this.drafts.visitor.value = undefined;
      if (program) this.drafts.receive(name || 'From a link', program);
      if (faults.length > 0) session.notice.value = [session.notice.peek(), ...faults].join(' ').trim();
    });
    // A result is about one program on one puzzle.
    effect(() => {
      void [session.opened.value, this.drafts.name.value, language.value];
      untracked(() => this.#clear());
    });
    effect(() => {
      void [this.drafts.name.value, language.value];
      this.handover.close();
    });
  }

  open(name: string): void {
    this.drafts.open(name);
    this.tab.value = 'code';
  }

  /** Takes a paste or a file if it is a program, though there may be a puzzle inside it. Returns whether it has. */
  async receive(arrival: string | File): Promise<boolean> {
    const isFile = typeof arrival !== 'string';
    const named = isFile ? languageOfFile(arrival.name) : undefined;
    if (isFile && !named && this.handover.isOpen.peek() && arrival.size > MOST_FILE_BYTES)
      return this.readOutputFile(arrival).then(() => true);
    if (isFile && arrival.size > MOST_FILE_BYTES && !named) return false;
    const text = isFile
      ? await arrival
          .slice(0, MOST_FILE_BYTES)
          .text()
          .catch(() => '')
      : arrival;
    const source = text.replace(/\r\n?/g, '\n');
    if (this.handover.recognises(source)) {
      if (isCopy(source))
        this.#session.notice.value =
          'That is the recording copy, which is for your compiler to run. Your own code stays here.';
      else this.readOutput(source);
      return true;
    }
    const isCode = /[{(]/.test(source) && /\breturn\b/.test(source) && !linkIn(source);
    const language = named ?? languageOf(source) ?? (isCode && this.drafts.program.peek().language);
    if (!language) return false;

    this.#session.stopEditing();
    this.tab.value = 'code';
    if (isFile && (source === '' || arrival.size > MOST_FILE_BYTES))
      this.#session.notice.value = `“${arrival.name}” ${source ? 'is too long to be a program' : 'is empty, or could not be opened'}.`;
    else if (this.#session.opened.peek().homework) this.drafts.write(source, true);
    else if (isFile) this.drafts.receive(arrival.name, { language, source });
    else this.drafts.paste(source);
    return true;
  }

  /** Java and C++ are not run here: they get their copy, and its `output` is judged if there is any. */
  run(output = ''): Promise<void> {
    const program = this.drafts.program.peek();
    this.#session.stopEditing();
    this.#clear();
    this.#settled.value = program;
    this.tab.value = program.isRiddle ? 'code' : 'result';
    return this.#perform('running', async (stop) => {
      if (program.source.trim() === '') throw new Error('there is no code in the editor');
      if (program.source.length > BUDGET.source)
        throw new Error(`it is over the limit of ${number(BUDGET.source)} characters`);
      const result = isCompiled(program.language)
        ? await this.#handOut(output, stop)
        : await this.examiner.examine(this.#guessed.peek(), this.#puzzle, stop);
      if (!result || stop !== this.#stop.signal) return;
      this.#ran.value = result;
      this.show(result);
    });
  }

  /** Opens a program that has been marked, at its first wrong step. That may be in one of the further tests. */
  async review(visitor: Visitor, isInFurtherTest: boolean): Promise<void> {
    this.drafts.visitor.value = visitor;
    await this.run();
    if (isInFurtherTest && this.drafts.visitor.peek() === visitor) this.testFurther();
  }

  /** Takes what a recording copy has printed. The same code gives the same copy, so this works after a reload too. */
  readOutput(output: string): void {
    if (isCompiled(this.drafts.program.peek().language)) void this.run(output);
    else this.#session.notice.value = 'That is the output of a Java or C++ program. Open that program first.';
  }

  /** Output takes some trouble to get, so it is shown again after a visit to another screen. */
  resume(): void {
    const output = this.handover.output.peek();
    if (output) void this.run(output);
  }

  async readOutputFile(file: File): Promise<void> {
    this.readOutput(
      await file
        .slice(0, LONGEST_OUTPUT + 1)
        .text()
        .catch(() => ''),
    );
  }

  /** There is no result yet if the copy can be made, and its output has still to come. */
  async #handOut(output: string, stop: AbortSignal): Promise<Result | undefined> {
    const { examineOutput } = compiled.peek() ?? (await loadCompiled());
    if (stop.aborted) return undefined;
    this.handover.isOpen.value = true;
    const handout = this.handover.handout.peek();
    if (handout?.type !== 'handout') return handout;
    if (output.length > LONGEST_OUTPUT)
      throw new Error(`its output is over the limit of ${number(LONGEST_OUTPUT)} characters`);
    this.handover.output.value = output;
    return output.trim() ? examineOutput(handout, output, this.#engine, stop) : undefined;
  }

  testFurther(): void {
    const tests = this.tests.peek();
    this.trials.value = [];
    void this.#perform('testing', async (stop) => {
      const results: Result[] = [];
      for (const { run } of tests) {
        results.push(await run(stop));
        if (stop.aborted) return;
        this.trials.value = [...results];
      }
      const failure = results.find((result) => !isBlameless(result));
      if (failure) this.show(failure);
    });
  }

  stop(): void {
    this.#stop.abort();
  }

  /** Puts a run on screen, at the step that its finding is about. */
  show(result: Result): void {
    batch(() => {
      this.rivals.peek()?.close();
      this.rivals.value = undefined;
      this.result.value = result;
      if (result.type === 'sudoku') this.#showSudoku(result);
      else if (result.type === 'trace' && result.report.calls > 0) this.#showTrace(result);
      else this.#session.runs.close();
    });
  }

  #showSudoku(result: SudokuResult): void {
    const { puzzle, tape, judgement } = result;
    const setup: Setup = {
      puzzle: this.#forSolvers.puzzleOf(puzzle),
      strategy: 'reading-order',
      solutions: 1,
    };
    const run = this.#engine.recording('openReplay', valuesOf(puzzle), tape.numbers);
    this.#session.runs.openRun(run, setup, { step: stepOf(result) });
    if (judgement.finding.type !== 'correct' || judgement.placements === 0) return;
    this.rivals.value = new Race(this.#engine, puzzle, [...RIVALS], false, signal(Infinity));
    this.rivals.value.finish();
  }

  #showTrace(result: TraceResult): void {
    const { tape, report, plan } = result;
    const hasQueens = /queen/i.test(plan.known ?? plan.outline.source);
    const run = this.#engine.recording('openTrace', tape.numbers, tape.texts, endOf(report), hasQueens);
    this.#session.runs.openRun(run, this.#session.setup.peek(), { step: stepOf(result) });
  }

  get #puzzle(): string {
    const { catalogue, kind, opened } = this.#session;
    // A visitor is run as it is marked.
    if (this.drafts.visitor.value) return puzzleForMarking(catalogue);
    return kind.value.forSolvers?.lineOf(opened.value.puzzle) ?? '';
  }

  /** This screen opens only on a puzzle that can be handed to a solver. */
  get #forSolvers(): NonNullable<Kind['forSolvers']> {
    return this.#session.kind.peek().forSolvers as NonNullable<Kind['forSolvers']>;
  }

  async #perform(doing: 'running' | 'testing', work: (stop: AbortSignal) => Promise<void>): Promise<void> {
    const stop = new AbortController();
    this.#stop = stop;
    this.doing.value = doing;
    try {
      await work(stop.signal);
    } catch (error) {
      if (!stop.signal.aborted)
        this.failure.value = `Your code could not be run: ${(error as Error).message}.`;
    }
    if (this.#stop === stop) this.doing.value = undefined;
  }

  #clear(): void {
    this.stop();
    this.#stop = new AbortController();
    batch(() => {
      this.rivals.peek()?.close();
      for (const part of [this.doing, this.result, this.rivals, this.trials, this.#ran])
        part.value = undefined;
      this.failure.value = '';
      if (this.#session.mode.peek() === 'code') this.#session.runs.close();
      else this.examiner.sandbox.close();
    });
  }
}
