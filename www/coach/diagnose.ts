// Examines a learner's program: runs its own input, runs every case of its exercise, and says what has been shown.
//
// Invariant: code runs only through the runner, so the page, the tests and a recording copy all get the same verdict.

import { bestRun } from './attempts.js';
import { type Diagnosis, hasPassedCases, type Obstacle } from './diagnosis.js';
import { obstacleTo, unsupported } from './doubt.js';
import { isBlameless } from './finding.js';
import { compiledLanguageOf, isCompiled } from './program/language.js';
import { type Plan, withCall, withInputTyped } from './program/plan.js';
import { isPython2 } from './program/python2.js';
import { isInterrupted } from './run/endings.js';
import {
  type Budget,
  EMPTY_REPORT,
  emptyTape,
  type Job,
  type Report,
  type Run,
  type Runner,
} from './run/protocol.js';
import { diagnoseSolver, puzzleFor, caseJobsOf as solverJobs } from './sudoku/cases.js';
import { READS_INPUT, jobOf as solverJob } from './sudoku/examine.js';
import { caseBudget, ownBudget, type Tools } from './tools.js';
import { caseJobsOf as recursionJobs } from './trace/choice.js';
import { jobOf as recursionJob } from './trace/examine.js';
import { diagnoseRecursion } from './trace/verdict.js';

/** `onScreen` is the Sudoku that a solver gets, if it is of the solver's size. Rejects if nothing can be run. */
export async function diagnose(plan: Plan, onScreen: string, given: Tools): Promise<Diagnosis> {
  const refused = (it: Plan, obstacle: Obstacle, report?: Report): Diagnosis => ({
    plan: it,
    shown: unsupported(it, obstacle, report),
  });
  const known = obstacleBefore(plan, onScreen);
  if (known) return refused(plan, known);
  const puzzle = plan.type === 'sudoku' ? puzzleFor(plan, onScreen) : '';

  const tools = { ...given, runner: sparing(given.runner) };
  async function within(budget: Budget): Promise<Diagnosis> {
    const own = await bestRun(tools, plan, puzzle ?? onScreen, budget);
    if (!own) throw new Error('it has no run of its own input');
    const obstacle = obstacleTo(own);
    if (obstacle) return refused(own.plan, obstacle, own.report);
    // A worker for JavaScript is soon replaced, so its cases can still be run.
    const isSpent = own.report.isFatal && (own.type === 'sudoku' || !/Script$/.test(plan.draft.language));
    if (own.report.ending === 'stopped' || isSpent) return { plan: own.plan, shown: own };
    return own.type === 'sudoku' ? diagnoseSolver(tools, own) : diagnoseRecursion(tools, own);
  }
  // A case that fails is shown in place of its own input, so a long run of that waits until they have passed.
  const whole = ownBudget(plan.draft.language);
  const early = await within({ ...whole, work: caseBudget(plan.draft.language).work });
  const hasFailed = early.cases !== undefined && !hasPassedCases(early);
  const isOver = hasFailed || early.interruption || early.shown.type === 'unsupported';
  const diagnosis = early.shown.report.ending === 'work' && !isOver ? await within(whole) : early;
  const mayBeOurs =
    !isBlameless(diagnosis) && !isInterrupted(diagnosis.shown.report) && isPython2(plan.draft);
  return mayBeOurs ? refused(diagnosis.plan, { type: 'python-2' }, diagnosis.shown.report) : diagnosis;
}

/** What can be told without running it. */
export function obstacleBefore(plan: Plan, onScreen: string): Obstacle | undefined {
  const name = isCompiled(plan.draft.language) ? undefined : compiledLanguageOf(plan.draft.source);
  if (name) return { type: 'language', name };
  const lacksBoard = plan.type === 'sudoku' && plan.entry.takesBoard && !puzzleFor(plan, onScreen);
  return lacksBoard ? { type: 'boards', name: `a ${plan.side}x${plan.side} Sudoku` } : undefined;
}

/**
 * For a runner that must know its jobs beforehand: that of the program's own input, and the likeliest others.
 * Those are its cases, and some input or a call to take the place of a script that turns out to have no input.
 */
export function jobsOf(plan: Plan, onScreen: string): { own: Job; others: Job[] } {
  const [budget, spare] = [ownBudget(plan.draft.language), caseBudget(plan.draft.language)];
  const readsInput = READS_INPUT.test(plan.outline.code);
  if (plan.type === 'trace') {
    const guesses = readsInput && !plan.call ? plan.guesses.slice(0, 1) : [];
    const plans = [
      ...(readsInput ? withInputTyped(plan).slice(0, 1) : []),
      ...guesses.map(({ call }) => withCall(plan, call)),
    ];
    const calls = plans.map((it) => recursionJob(it, spare));
    return { own: recursionJob(plan, budget), others: [...calls, ...recursionJobs(plan)] };
  }
  const puzzle = puzzleFor(plan, onScreen) ?? onScreen;
  const entries =
    readsInput && !plan.entry.call ? plan.entries.filter((it) => it.takesBoard).slice(0, 1) : [];
  const calls = entries.map((entry) => solverJob({ ...plan, entry }, puzzle, spare));
  return { own: solverJob(plan, puzzle, budget), others: [...calls, ...solverJobs(plan, onScreen)] };
}

/** Exercises share cases, so no job is run twice. Once there has been a run to show, Stop ends the rest in silence. */
function sparing(runner: Runner): Runner {
  const done = new Map<string, Promise<Run | undefined>>();
  const stopped: Run = { report: { ...EMPTY_REPORT, ending: 'stopped' }, tape: emptyTape() };
  return {
    run(job, stop) {
      const [key, isFirst] = [JSON.stringify(job), done.size === 0];
      const run =
        done.get(key) ??
        runner.run(job, stop).catch((error) => (stop.aborted && !isFirst ? stopped : Promise.reject(error)));
      done.set(key, run);
      return run;
    },
  };
}
