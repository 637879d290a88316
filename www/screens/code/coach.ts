// The state of Your code: the program, the guesses about it, and what its runs have shown.
//
// Invariant: code runs only from `run`, which only a press of the learner's calls.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { NO_BOARD } from '../../classwork/marking/marker.js';
import type { Diagnosis, SudokuResult, TraceResult } from '../../coach/diagnosis.js';
import { descriptionInFile, isExerciseFile } from '../../coach/exercise/own.js';
import { stepOf } from '../../coach/finding.js';
import { isCompiled, languageOf, languageOfFile } from '../../coach/program/language.js';
import { recurses } from '../../coach/program/outline.js';
import { type Draft, planOf } from '../../coach/program/plan.js';
import { LIMITS } from '../../coach/run/protocol.js';
import { isSearchable } from '../../coach/slips/search.js';
import { valuesOf } from '../../coach/sudoku/examine.js';
import { endOf } from '../../coach/trace/examine.js';
import { Engine } from '../../engine/client.js';
import { loadWhole } from '../../engine/modules.js';
import type { Kind } from '../../problem-kit/kind.js';
import { runnerScript } from '../../sandbox/downloads.js';
import { Examiner } from '../../sandbox/examiner.js';
import { EXERCISES } from '../../sandbox/exercises.js';
import { linkIn } from '../../session/link.js';
import { Race } from '../../session/race.js';
import type { Setup } from '../../session/runs.js';
import type { Session } from '../../session/session.js';
import { breath } from '../../ui/breath.js';
import { into } from '../../ui/controls.js';
import { number } from '../../ui/english.js';
import { Drafts, type Visitor } from './drafts.js';
import { compiled, Handover, isCopy, LONGEST_OUTPUT, loadCompiled } from './handover.js';
import { keysOfProgram, programIn } from './linked.js';

export const RIVALS = ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links'] as const;
const GUESS_AFTER = 300;
const LONG_LINK = 300_000;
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
  /** Whether anything has been shown yet. */
  readonly hasRun = signal(false);
  readonly isRunning = signal(false);
  /** Whether the search for the slip is going on. */
  readonly isLooking = signal(false);
  /** Why the code could not be run at all, or ''. */
  readonly failure = signal('');
  readonly diagnosis = signal<Diagnosis | undefined>(undefined);
  /** The run on show, and the built-in strategies on its puzzle. */
  readonly result = computed(() => this.diagnosis.value?.shown);
  readonly rivals = signal<Race | undefined>(undefined);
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
    return planner({ ...draft, problem, source: draft.source.slice(0, LIMITS.source) }, EXERCISES);
  });
  readonly handover = new Handover(this.#guessed, () => this.#puzzle);
  readonly isStale = computed(
    () => this.diagnosis.value?.plan.draft.source !== this.drafts.program.value.source,
  );
  readonly #learned = computed(() => {
    const [ran, draft] = [this.diagnosis.value, this.drafts.program.value];
    const isSame = (
      ['source', 'language', 'call', 'problem', 'input', 'expected', 'start', 'form'] as const
    ).every((field) => ran?.plan.draft[field] === draft[field]);
    return isSame ? ran : undefined;
  });
  readonly hasOtherChoices = computed(() => !this.isStale.value && !this.#learned.value);
  /** How the program is to be run. A run may have put a guess right. */
  readonly plan = computed(() => this.#learned.value?.plan ?? this.#guessed.value);
  /** What it has been judged as, or else seems to answer. */
  readonly exercise = computed(() => {
    const plan = this.plan.value;
    const guess =
      plan.type === 'trace' ? plan.matches[0]?.exercise : EXERCISES.find(({ answer }) => answer === 'sudoku');
    return this.#learned.value?.exercise ?? guess;
  });
  /** Whether the screen is laid out for any recursion, and not for a Sudoku. Code with no search in it changes nothing. */
  readonly isTracing = signal(false);
  /** The keys that put the program in a link. */
  readonly linkKeys = computed(() => {
    const program = this.drafts.program.value;
    const isRiddle =
      program.isRiddle || (this.sharesRiddle.value && this.isTracing.value && !isCompiled(program.language));
    return keysOfProgram({ ...program, isRiddle });
  });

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
      const plan = this.result.value?.plan ?? this.plan.value;
      const { outline, draft } = plan;
      const hasSearch =
        plan.type === 'trace' &&
        (draft.call ||
          draft.exercise ||
          plan.matches.length > 0 ||
          outline.routines.some((it) => recurses(it, outline)));
      if (hasSearch || draft.isRiddle || this.result.value?.report.calls || plan.type === 'sudoku')
        this.isTracing.value = plan.type === 'trace' || draft.isRiddle === true;
    });
    const language = computed(() => this.drafts.program.value.language);
    // A failure is reported when the code is run.
    effect(() => void (isCompiled(language.value) && loadCompiled().catch(() => {})));
    session.received.subscribe(async ({ hash }) => {
      // To decode so much is work enough for one task.
      if (hash.length > LONG_LINK) await breath();
      const { name, program, exercise, faults } = programIn(hash);
      if (this.drafts.visitor.peek()?.back) this.drafts.visitor.value = undefined;
      if (program) this.drafts.receive(name || 'From a link', program);
      else if (exercise) this.drafts.takeUp(exercise);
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
    const text = isFile ? await this.#textOf(arrival.slice(0, MOST_FILE_BYTES)).catch(() => '') : arrival;
    const source = text.replace(/\r\n?/g, '\n');
    if (this.handover.recognises(source)) {
      if (isCopy(source))
        this.#session.notice.value =
          'That is the recording copy, which is for your compiler to run. Your own code stays here.';
      else this.readOutput(source);
      return true;
    }
    if (isExerciseFile(source) && !this.#session.opened.peek().homework) {
      try {
        this.drafts.takeUp(descriptionInFile(source));
      } catch (error) {
        this.#session.notice.value = `That exercise cannot be opened: ${(error as Error).message}.`;
      }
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
    else if (isFile) this.drafts.receiveFile(arrival.name, language, source);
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
    return this.#perform(async (stop) => {
      if (program.source.trim() === '') throw new Error('there is no code in the editor');
      if (program.source.length > LIMITS.source)
        throw new Error(`it is over the limit of ${number(LIMITS.source)} characters`);
      const diagnosis = isCompiled(program.language)
        ? await this.#handOut(output, stop)
        : await this.examiner.diagnose(this.#guessed.peek(), this.#puzzle, stop);
      if (!diagnosis || stop !== this.#stop.signal) return;
      batch(() => {
        this.#show(diagnosis);
        if (isSearchable(diagnosis) && !program.isRiddle) void this.#look(diagnosis, stop);
      });
    });
  }

  /** Opens a program that has been marked, at its first wrong step if it `runs`. */
  async review(
    visitor: Visitor,
    { runs, onEdit, onLeave }: { runs: boolean; onEdit(draft: Draft): void; onLeave(): void },
  ): Promise<void> {
    this.drafts.visitor.value = visitor;
    const stop = this.drafts.visitor.subscribe((now) => {
      if (now && now.back === visitor.back) return onEdit(now.draft);
      stop();
      onLeave();
    });
    if (runs) await this.run();
  }

  endReview(): void {
    this.drafts.visitor.value = undefined;
    this.#clear();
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
    try {
      this.readOutput(await this.#textOf(file.slice(0, 2 * LONGEST_OUTPUT)));
    } catch (error) {
      this.#session.notice.value = `${file.name}: ${(error as Error).message}.`;
    }
  }

  /** The judge's worker may be busy or stopped, so this is done here. */
  async #textOf(file: Blob): Promise<string> {
    const [bytes, { decoded }] = await Promise.all([
      file.arrayBuffer(),
      import('../../engine/decode.js'),
      loadWhole(),
    ]);
    return decoded(new Uint8Array(bytes));
  }

  /** There is no result yet if the copy can be made, and its output has still to come. */
  async #handOut(output: string, stop: AbortSignal): Promise<Diagnosis | undefined> {
    const { diagnoseOutput } = compiled.peek() ?? (await loadCompiled());
    if (stop.aborted) return undefined;
    this.handover.isOpen.value = true;
    const handout = this.handover.handout.peek();
    if (handout?.type !== 'handout') return handout && { plan: handout.plan, shown: handout };
    if (output.length > LONGEST_OUTPUT)
      throw new Error(`its output is over the limit of ${number(LONGEST_OUTPUT)} characters`);
    this.handover.output.value = output;
    if (!output.trim()) return undefined;
    return this.examiner.withTools(stop, (tools) => diagnoseOutput(handout, output, tools));
  }

  /** A result that is on screen is made again under the new premise. */
  judgeAs(problem: string | undefined): void {
    const hasRun = this.diagnosis.peek() !== undefined;
    this.drafts.choose({ problem });
    if (hasRun) void this.run();
  }

  stop(): void {
    this.#stop.abort();
  }

  /** The finding is on screen meanwhile, and stands whatever becomes of this. */
  async #look(diagnosis: Diagnosis, stop: AbortSignal): Promise<void> {
    this.isLooking.value = true;
    const found = await this.examiner.searchForSlip(diagnosis, stop).catch(() => ({}));
    if (stop !== this.#stop.signal) return;
    batch(() => {
      this.diagnosis.value = { ...diagnosis, ...found };
      this.isLooking.value = false;
    });
  }

  /** Puts a run on screen, at the step that its finding is about. */
  #show(diagnosis: Diagnosis): void {
    const result = diagnosis.shown;
    batch(() => {
      this.rivals.peek()?.close();
      this.rivals.value = undefined;
      this.diagnosis.value = diagnosis;
      this.hasRun.value = true;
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
    const hasQueens = /queen/i.test(this.diagnosis.peek()?.exercise?.name ?? plan.outline.source);
    const run = this.#engine.recording('openTrace', tape.numbers, tape.texts, endOf(report), hasQueens);
    this.#session.runs.openRun(run, this.#session.setup.peek(), { step: stepOf(result) });
  }

  get #puzzle(): string {
    const { kind, opened } = this.#session;
    // A visitor is run as it is marked.
    if (this.drafts.visitor.value) return NO_BOARD;
    return kind.value.forSolvers?.lineOf(opened.value.puzzle) ?? '';
  }

  /** This screen opens only on a puzzle that can be handed to a solver. */
  get #forSolvers(): NonNullable<Kind['forSolvers']> {
    return this.#session.kind.peek().forSolvers as NonNullable<Kind['forSolvers']>;
  }

  async #perform(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
    const stop = new AbortController();
    this.#stop = stop;
    this.isRunning.value = true;
    try {
      await work(stop.signal);
    } catch (error) {
      if (!stop.signal.aborted)
        this.failure.value = `Your code could not be run: ${(error as Error).message}.`;
    }
    if (this.#stop === stop) this.isRunning.value = false;
  }

  #clear(): void {
    this.stop();
    this.#stop = new AbortController();
    batch(() => {
      this.rivals.peek()?.close();
      for (const part of [this.diagnosis, this.rivals]) part.value = undefined;
      for (const flag of [this.isRunning, this.isLooking]) flag.value = false;
      this.failure.value = '';
      if (this.#session.mode.peek() !== 'code') return this.examiner.close();
      this.#session.runs.close();
      this.#session.settings.isTreeLarge.value = false;
    });
  }
}
