// Runs a program in the sandbox by its plan, and then on further tests.

import { CODE_BUDGET } from '../../engine/budgets.js';
import type { Engine } from '../../engine/client.js';
import type { Bench, Obstacle } from './bench.js';
import { argumentsText, KNOWN } from './program/known.js';
import { compiledLanguageOf, isCompiled } from './program/language.js';
import { type Plan, tracePlanOf, withArguments, withSample } from './program/plan.js';
import { EMPTY_REPORT, type Report } from './protocol.js';
import { Sandbox } from './sandbox.js';
import * as sudoku from './sudoku/examine.js';
import { planFor, TRIALS } from './sudoku/trials.js';
import * as trace from './trace/examine.js';

export interface Unsupported {
  type: 'unsupported';
  plan: Plan;
  report: Report;
  obstacle: Obstacle;
}

export type Result = sudoku.SudokuResult | trace.TraceResult | Unsupported;

/** One of the further tests. */
export interface Trial {
  name: string;
  run(stop: AbortSignal): Promise<Result>;
}

export class Examiner {
  readonly sandbox = new Sandbox();
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** `puzzle` is the Sudoku on screen, which only a solver gets. */
  async examine(plan: Plan, puzzle: string, stop: AbortSignal): Promise<Result> {
    const { draft, outline } = plan;
    const name = compiledLanguageOf(draft.source);
    if (name)
      return { type: 'unsupported', plan, report: EMPTY_REPORT, obstacle: { type: 'language', name } };
    const bench = this.#bench(stop);

    if (plan.type === 'sudoku') {
      const result = await sudoku.examineSudoku(bench, plan, puzzle);
      const obstacle = sudoku.obstacleTo(result);
      // Code that only looked like a Sudoku solver still has its recursion shown.
      const other =
        obstacle && !draft.problem && (await this.examine(tracePlanOf(draft, outline), puzzle, stop));
      return other && other.type === 'trace' && other.report.calls > 0 && !other.report.error
        ? other
        : judged(result, obstacle);
    }
    const result = await trace.runTrace(bench, plan);
    const obstacle = trace.obstacleTo(result);
    const [sample] = obstacle && !plan.call && plan.known && plan.judged ? KNOWN[plan.known].samples : [];
    // What a script draws from a generator is not seen, so the same call is made alone.
    const isDrawnFrom =
      !plan.call && result.grade?.type === 'traced' && /\byield\b/.test(plan.judged?.body ?? '');
    const text = sample ? argumentsText(sample) : isDrawnFrom ? result.report.asked?.slice(1, -1) : undefined;
    const alone = text && (await trace.runTrace(bench, withArguments(plan, text)));
    return alone && !trace.obstacleTo(alone) && alone.grade?.type !== 'traced'
      ? alone
      : judged(result, obstacle);
  }

  /** The further tests for the code of an earlier run. There are none if it cannot be given other input. */
  trialsFor(earlier: Result): Trial[] {
    if (earlier.type === 'unsupported' || isCompiled(earlier.plan.draft.language)) return [];
    if (earlier.type === 'trace') {
      const { plan, grade, report } = earlier;
      if (!plan.known || !plan.judged || grade?.type === 'traced' || report.asked === undefined) return [];
      // A function that was given a string is not given lists.
      const takesText = /^\[["']/.test(report.asked) && plan.known !== 'partition';
      const asText = (item: unknown): unknown =>
        takesText && Array.isArray(item)
          ? item.map((number) => String.fromCharCode(98 + number)).join('')
          : item;
      return KNOWN[plan.known].samples
        .map((sample) => sample.map(asText))
        .map((sample) => ({
          name: argumentsText(
            sample.map((item) =>
              plan.known === 'exist' && Array.isArray(item) ? item.map((row) => row.join('')) : item,
            ),
          ),
          run: (stop) => trace.runTrace(this.#bench(stop), withSample(plan, sample)),
        }));
    }

    const spellsPuzzle = earlier.ownsPuzzle || earlier.spellsPuzzle;
    const boards = earlier.isProbe
      ? [['The board that it gets wrong', earlier.puzzle] as const, ...TRIALS]
      : TRIALS;
    return boards.flatMap(([name, puzzle]) => {
      const plan = planFor(puzzle, earlier);
      return plan
        ? [{ name, run: (stop) => sudoku.runSudoku(this.#bench(stop), plan, puzzle, { spellsPuzzle }) }]
        : [];
    });
  }

  #bench(stop: AbortSignal): Bench {
    const usual = {
      board: undefined,
      boardName: 'board',
      isOwnName: false,
      isArray: false,
      judged: undefined,
      seconds: CODE_BUDGET.seconds,
      mostWrites: CODE_BUDGET.writes,
      mostCalls: CODE_BUDGET.calls,
    };
    return { engine: this.#engine, stop, record: (job) => this.sandbox.run({ ...usual, ...job }, stop) };
  }
}

function judged(result: sudoku.SudokuResult | trace.TraceResult, obstacle: Obstacle | undefined): Result {
  return obstacle ? { type: 'unsupported', plan: result.plan, report: result.report, obstacle } : result;
}
