// Marks programs one after another, as Run my code and Test it further would.
//
// Invariant: whatever a program does, marking it ends, and the next one starts clean.

import { Engine } from '../../engine/client.js';
import type { Catalogue } from '../../problem/catalogue.js';
import type { Kind } from '../../problem/kind.js';
import { Examiner, type Result } from './examiner.js';
import { adviceFor, findingName, hasPassed, isBlameless } from './finding.js';
import { type Draft, planOf } from './program/plan.js';

export interface Mark {
  /** That of the first run to go wrong, or else of the first run. */
  finding: string;
  message: string;
  line?: number | undefined;
  /** The further test that the finding comes from, if it is not from the first run. */
  test?: string | undefined;
  /** There are none if no further test was run. */
  tests?: { passed: number; count: number } | undefined;
}

function solversOf(catalogue: Catalogue): NonNullable<Kind['forSolvers']> {
  return catalogue.kindOf({ problem: catalogue.home }).forSolvers as NonNullable<Kind['forSolvers']>;
}

/** Every solver gets the classic, whatever is on screen, so that a mark can be repeated. */
export function puzzleForMarking(catalogue: Catalogue): string {
  return solversOf(catalogue).lineOf(catalogue.openingOf(catalogue.home)) ?? '';
}

export class Marker {
  readonly #catalogue: Catalogue;
  readonly #engine = new Engine((fault) => this.#fail?.(new Error(`the judge failed (${fault})`)));
  readonly #examiner = new Examiner(this.#engine);
  /** The judge's answer never comes if it fails, so this ends the wait. */
  #fail: ((error: Error) => void) | undefined;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  /** Gives nothing if it is stopped, since a run that was cut short says nothing about the code. */
  async mark(draft: Draft, stop: AbortSignal): Promise<Mark | undefined> {
    // Each run listens to its signal, so one that is shared by a whole class would hold on to them all.
    const own = new AbortController();
    const abort = (): void => own.abort();
    stop.addEventListener('abort', abort);
    const mark = await new Promise<Mark>((resolve, reject) => {
      this.#fail = reject;
      this.#examine(draft, own.signal).then(resolve, reject);
    }).catch((error: Error) => ({
      finding: 'unsupported',
      message: `It could not be run: ${error.message}.`,
    }));
    stop.removeEventListener('abort', abort);
    return stop.aborted ? undefined : mark;
  }

  close(): void {
    this.#examiner.sandbox.close();
    this.#engine.stop();
  }

  async #examine(draft: Draft, stop: AbortSignal): Promise<Mark> {
    const first = await this.#examiner.examine(planOf(draft), puzzleForMarking(this.#catalogue), stop);
    // A program that has used up its time once is not waited for again, and nor is Python restarted for each test.
    const wasCostly = (result: Result): boolean =>
      ranOutOfTime(result) || (draft.language === 'Python' && !this.#examiner.sandbox.hasPython);
    const tests = wasCostly(first) ? [] : this.#examiner.trialsFor(first);
    let told = this.#told(first);
    let isBlamed = !isBlameless(first);
    let passed = 0;
    for (const { name, run } of tests) {
      const result = await run(stop);
      passed += Number(hasPassed(result));
      if (!isBlamed && !isBlameless(result)) [told, isBlamed] = [{ ...this.#told(result), test: name }, true];
      if (wasCostly(result)) break;
    }
    return { ...told, tests: tests.length > 0 ? { passed, count: tests.length } : undefined };
  }

  #told(result: Result): Mark {
    const catalogue = this.#catalogue;
    const puzzle =
      result.type === 'sudoku'
        ? solversOf(catalogue).puzzleOf(result.puzzle)
        : catalogue.openingOf(catalogue.home);
    const { title, happened, line } = adviceFor(result, catalogue.viewOf(puzzle));
    const finding = findingName(result);
    return {
      finding,
      message: `${title.replace(/[^.!?]$/, '$&.')} ${happened}`.replace(
        /\b(y)our (?=code|program|solver|function)/gi,
        (_, y) => (y === 'Y' ? 'The ' : 'the '),
      ),
      line: isBlameless(result) ? undefined : line,
    };
  }
}

const ranOutOfTime = ({ report }: Result): boolean =>
  report.ending !== 'finished' && report.ending !== 'error';
