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
import { number } from '../../ui/words.js';
import { runnerScript } from './downloads.js';
import { Drafts, languageOf, languageOfFile } from './drafts.js';
import { entriesOf } from './entries.js';
import { Examiner, isRight, type Result, valuesOf } from './examiner.js';
import { guessForm } from './forms.js';
import { keysOfProgram, programIn } from './linked.js';
import { outlineOf } from './outline.js';
import { BUDGET } from './protocol.js';
import { planFor, TRIALS } from './trials.js';

export const RIVALS = ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links'] as const;
const GUESS_AFTER = 300;
const MOST_FILE_BYTES = 1_000_000;

export class Coach {
  readonly drafts = new Drafts();
  readonly examiner: Examiner;
  readonly doing = signal<'running' | 'testing' | undefined>(undefined);
  /** Why the code could not be run at all, or ''. */
  readonly failure = signal('');
  /** The run on show, and the built-in strategies on its puzzle. */
  readonly result = signal<Result | undefined>(undefined);
  readonly rivals = signal<Race | undefined>(undefined);
  /** The results so far of Test it further, in the order of its boards. */
  readonly trials = signal<Result[] | undefined>(undefined);
  /** The pane that a phone shows. */
  readonly tab = signal<'code' | 'result' | 'tree'>('code');
  readonly chosenCall = computed(() => this.drafts.program.value.call);
  readonly chosenForm = computed(() => this.drafts.program.value.form);

  /** The program as it was when the typing last paused. The guesses are about this. */
  readonly #settled = signal(this.drafts.program.peek());
  /** The last result of Run, and the source that it is about. */
  readonly #ran = signal<{ source: string; result: Result } | undefined>(undefined);
  readonly isStale = computed(() => this.#ran.value?.source !== this.drafts.program.value.source);
  readonly #learned = computed(() => (this.isStale.value ? undefined : this.#ran.value?.result));
  readonly entries = computed(() =>
    entriesOf(this.#settled.value.source.slice(0, BUDGET.source), this.#settled.value.language),
  );
  readonly entry = computed(() => {
    const call =
      this.chosenCall.value ?? (this.#learned.value && (this.#learned.value.plan.entry.call ?? ''));
    return this.entries.value.find((entry) => (entry.call ?? '') === call) ?? this.entries.value[0];
  });
  readonly form = computed(() => {
    const { source, language } = this.#settled.value;
    return (
      this.chosenForm.value ??
      this.#learned.value?.plan.form ??
      guessForm(outlineOf(source.slice(0, BUDGET.source), language).code)
    );
  });
  readonly canTest = computed(
    () =>
      this.#learned.value !== undefined && planFor(TRIALS[0]?.[1] ?? '', this.#learned.value) !== undefined,
  );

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
      session.enclosure.value = keysOfProgram(program);
      const timer = setTimeout(() => {
        this.#settled.value = program;
      }, GUESS_AFTER);
      return () => clearTimeout(timer);
    });
    session.received.subscribe(({ hash }) => {
      const { program, faults } = programIn(hash);
      if (program) this.drafts.receive('From a link', program);
      if (faults.length > 0) session.notice.value = [session.notice.peek(), ...faults].join(' ').trim();
    });
    // A result is about one program on one puzzle.
    effect(() => {
      void [session.opened.value, this.drafts.name.value];
      untracked(() => this.#clear());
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
    if (isFile && arrival.size > MOST_FILE_BYTES && !named) return false;
    const text = isFile
      ? await arrival
          .slice(0, MOST_FILE_BYTES)
          .text()
          .catch(() => '')
      : arrival;
    const source = text.replace(/\r\n?/g, '\n');
    const isCode = /[{(]/.test(source) && /\breturn\b/.test(source) && !linkIn(source);
    const language = named ?? languageOf(source) ?? (isCode && this.drafts.program.peek().language);
    if (!language) return false;

    this.#session.stopEditing();
    this.tab.value = 'code';
    if (isFile && (source === '' || arrival.size > MOST_FILE_BYTES))
      this.#session.notice.value = `“${arrival.name}” ${source ? 'is too long to be a program' : 'is empty, or could not be opened'}.`;
    else if (isFile) this.drafts.receive(arrival.name, { language, source });
    else this.drafts.paste(source);
    return true;
  }

  run(): void {
    const program = this.drafts.program.peek();
    this.#session.stopEditing();
    this.#clear();
    this.#settled.value = program;
    this.tab.value = 'result';
    void this.#perform('running', async (stop) => {
      const [entry, { source, language }] = [this.entry.peek(), program];
      if (!entry || source.trim() === '') throw new Error('there is no code in the editor');
      if (source.length > BUDGET.source)
        throw new Error(`it is over the limit of ${number(BUDGET.source)} characters`);
      const plan = { language, entry, form: this.form.peek() };
      const open = {
        entries: this.chosenCall.peek() === undefined ? this.entries.peek() : [],
        form: !this.chosenForm.peek(),
      };
      const result = await this.examiner.examine(
        plan,
        this.#forSolvers.lineOf(this.#session.opened.peek().puzzle) ?? '',
        stop,
        open,
      );
      if (stop !== this.#stop.signal) return;
      this.#ran.value = { source, result };
      this.show(result);
    });
  }

  testFurther(): void {
    const earlier = this.#learned.peek();
    if (!earlier) return;
    this.trials.value = [];
    void this.#perform('testing', async (stop) => {
      const results: Result[] = [];
      for (const [, puzzle] of TRIALS) {
        const plan = planFor(puzzle, earlier) ?? earlier.plan;
        results.push(await this.examiner.run(plan, puzzle, stop, { spellsPuzzle: earlier.ownsPuzzle }));
        if (stop.aborted) return;
        this.trials.value = [...results];
      }
      const failure = results.find(({ judgement }) => !isRight(judgement));
      if (failure) this.show(failure);
    });
  }

  stop(): void {
    this.#stop.abort();
  }

  /** Puts a run on the board, at the step that its finding is about. */
  show(result: Result): void {
    const { puzzle, writes, judgement } = result;
    batch(() => {
      this.rivals.peek()?.close();
      this.result.value = result;
      const setup: Setup = {
        puzzle: this.#forSolvers.puzzleOf(puzzle),
        strategy: 'reading-order',
        solutions: 1,
      };
      this.#session.runs.openRun(this.#engine.replay(valuesOf(puzzle), writes), setup, {
        step: judgement.step,
      });
      const isWorthComparing = judgement.finding.type === 'correct' && judgement.placements > 0;
      this.rivals.value = isWorthComparing
        ? new Race(this.#engine, puzzle, [...RIVALS], signal(Infinity))
        : undefined;
      this.rivals.value?.finish();
    });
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
