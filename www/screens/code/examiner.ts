// Runs a program in the sandbox, and has Rust judge what it did.

import { symbolOf, valueOfSymbol } from '../../api/symbols.js';
import type { Ending, Judgement, MistakeRecord } from '../../api/wasm/turnback.js';
import { CODE_BUDGET } from '../../engine/budgets.js';
import type { Engine } from '../../engine/client.js';
import type { Language } from '../../problem/listing.js';
import type { Entry } from './entries.js';
import { boardAs, FORM_KEYS, type Form, inputFor } from './forms.js';
import type { Report } from './protocol.js';
import { Sandbox, type Take } from './sandbox.js';

const READS_INPUT = /\binput\(|stdin|readFileSync|\bprompt\(/;
const LACKS_SURROUNDINGS =
  /no module|ModuleNotFound|FileNotFound|OSError|(document|window|process|describe|test|it)\b.* not (a function|defined)/i;
const SAYS_UNSOLVABLE = /no (valid )?solution|unsolvable|not solvable|(cannot|can't|could not) (be )?solve/i;

/** How to run a program. */
export interface Plan {
  language: Language;
  entry: Entry;
  form: Form;
}

export interface Result extends Take {
  plan: Plan;
  /** The puzzle that it was run on, which for a script is its own. */
  puzzle: string;
  ownsPuzzle: boolean;
  judgement: Judgement;
  /** The error that the whole script ended in, if its solver was run alone because of that. */
  scriptError?: string | undefined;
}

export class Examiner {
  readonly sandbox = new Sandbox();
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** `spellsPuzzle` says that the puzzle has been written into the source, over its own. */
  async run(
    plan: Plan,
    puzzle: string,
    stop: AbortSignal,
    { seconds = CODE_BUDGET.seconds, spellsPuzzle = false } = {},
  ): Promise<Result> {
    const { language, entry, form } = plan;
    const { source, call, seeks, takesBoard } = entry;
    const board = takesBoard ? boardAs(form, puzzle) : undefined;
    const input = inputFor(source, form, puzzle);
    const take = await this.sandbox.run(
      { language, source, call, board, seeks, isMain: !call, input, seconds, mostWrites: CODE_BUDGET.writes },
      stop,
    );

    const own = take.report.puzzle?.map(symbolOf).join('');
    const wasGiven = takesBoard || spellsPuzzle || (own === puzzle && READS_INPUT.test(source));
    const ownsPuzzle = own !== undefined && !wasGiven;
    const watched = own ?? puzzle;
    const judge = (report: Report) =>
      this.#engine.whole('judge', valuesOf(watched), take.writes, endingOf(report, ownsPuzzle));

    // Throwing is one way to say that there is no solution. And a script's own assertions are about its own grid.
    const { error = '' } = take.report;
    const mayBeExcused = SAYS_UNSOLVABLE.test(error) || (spellsPuzzle && error.startsWith('AssertionError'));
    const excused = mayBeExcused
      ? await judge({ ...take.report, ending: 'finished', claim: false })
      : undefined;
    const judgement = excused && isRight(excused) ? excused : await judge(take.report);
    return { ...take, plan, puzzle: watched, ownsPuzzle, judgement };
  }

  /**
   * Right code that is run in the wrong way looks wrong. So when a run gets nowhere, the guesses that
   * the learner has not made their own are changed, to see whether the fault was ours.
   */
  async examine(
    plan: Plan,
    puzzle: string,
    stop: AbortSignal,
    open: { entries: Entry[]; form: boolean },
  ): Promise<Result> {
    const first = await this.run(plan, puzzle, stop);
    const { judgement, report, writes } = first;
    const ranAway =
      report.ending === 'error'
        ? /^(Recursion|Memory|Range)Error/.test(report.error ?? '')
        : report.ending !== 'finished';
    if (isRight(judgement) || ranAway) return first;

    const entry = open.entries.find(({ takesBoard }) => takesBoard);
    const isUnfed = writes.length === 0 && READS_INPUT.test(plan.entry.source);
    const foundNothing = report.ending === 'finished' && !report.puzzle;
    if (
      entry &&
      !plan.entry.call &&
      (foundNothing || isUnfed || LACKS_SURROUNDINGS.test(report.error ?? ''))
    ) {
      const alone = await this.examine({ ...plan, entry }, puzzle, stop, { ...open, entries: [] });
      return { ...alone, scriptError: report.error };
    }
    // Code that does not compile, or fails before it is called, has not seen the board.
    if (!open.form || !plan.entry.takesBoard || !report.puzzle) return first;

    let best = first;
    for (const form of FORM_KEYS.filter((form) => form !== plan.form)) {
      const other = await this.run({ ...plan, form }, puzzle, stop, { seconds: CODE_BUDGET.retrySeconds });
      const { finding } = other.judgement;
      if (finding.type === 'correct' && finding.proof.by !== 'no-solution') return other;
      if (stop.aborted) break;
      const fitsBetter =
        other.writes.length > 0 &&
        !other.report.mixesTypes &&
        findingName(other.judgement) !== 'overwrote-given';
      if (best === first && writes.length === 0 && fitsBetter) best = other;
    }
    return best;
  }
}

function endingOf(report: Report, ownsPuzzle: boolean): Ending {
  const { claim, output: printed, wroteElsewhere, idle } = report;
  // Rust takes a byte for each cell.
  const answers = report.answers.map((answer) => [...Uint8ClampedArray.from(answer)]);
  switch (report.ending) {
    case 'finished':
      return { type: 'finished', outcome: { claim, answers, printed, wroteElsewhere, ownsPuzzle } };
    case 'error':
      return { type: 'threw' };
    case 'time':
    case 'writes':
    case 'stopped':
    case undefined:
      return { type: 'stopped', idle };
  }
}

export function isRight({ finding }: Judgement): boolean {
  return finding.type === 'correct' || finding.type === 'puzzle-unsolvable';
}

export function mistakeIn({ finding }: Judgement): MistakeRecord | undefined {
  return finding.type === 'wrong' ? finding.mistake : undefined;
}

/** As docs/your-code.md lists them. */
export function findingName({ finding }: Judgement): string {
  return finding.type === 'wrong' ? finding.mistake.fault : finding.type;
}

export function valuesOf(puzzle: string): Uint8Array {
  return Uint8Array.from(puzzle, valueOfSymbol);
}
