// What pressing "Run my code" does, in Node: the page's own guesses, sandbox, runner, judge and advice.

import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { CLASSIC } from '../data/index.js';
import { catalogueOf, engine, load } from './page.js';

const { CODE_BUDGET } = await load('engine/budgets.ts');
const { Examiner } = await load('screens/code/examiner.ts');
const { adviceFor, findingName } = await load('screens/code/finding.ts');
const { planOf } = await load('screens/code/program/plan.ts');
const sudoku = (await catalogueOf([])).kindOf({ problem: 'sudoku' });

/** Writes run out long before time does, so a finding is the same on a slow machine as on a quick one. */
const BUDGET = { writes: 100_000, calls: 200_000, seconds: 120, retrySeconds: 120 };
// A sandbox is spent after each JavaScript program. With one to itself, Python is loaded only once.
const [python, others] = [new Examiner(engine), new Examiner(engine)];
const examinerOf = (language) => (language === 'Python' ? python : others);

/**
 * Gives the examiner's result, with the name of its `finding`, the `words` that the learner reads and the `blamed` line.
 * The choices are those of a draft, such as `call`. As a `budget`, give few `seconds` to a program that neither ends nor writes, and more `writes` to one that needs them.
 */
export async function examine(source, language, { puzzle = CLASSIC, budget, ...choices } = {}) {
  Object.assign(CODE_BUDGET, BUDGET, budget);
  return told(await examinerOf(language).examine(planOf({ language, source, ...choices }), puzzle, never()));
}

/** What pressing "Test it further" does after that. */
export async function testFurther(result) {
  const results = [];
  for (const { run } of examinerOf(result.plan.draft.language).trialsFor(result))
    results.push(told(await run(never())));
  return results;
}

/** What the page draws of a traced run at a step, or at its last. */
export async function snapshotAt({ tape, report, plan }, step = 2 ** 32) {
  const end = report.isCut ? 'cut' : report.ending === 'error' ? 'threw' : 'finished';
  const run = engine.recording('openTrace', tape.numbers, tape.texts, end, /queen/i.test(plan.draft.source));
  const { tally, after } = await run.moment(step).finally(run.close);
  return { ...after.workings, tally };
}

function never() {
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  return signal;
}

export function told(result) {
  const { line, ...advice } = adviceFor(
    result,
    sudoku.view(sudoku.forSolvers.puzzleOf(result.puzzle ?? CLASSIC)),
  );
  const blamed = line && result.plan.draft.source.split('\n')[line - 1].trim();
  return { ...result, finding: findingName(result), words: Object.values(advice).join('\n'), blamed };
}

/** `findings` is a name, or several with `|` between. `words` is a string or a pattern that the advice has. */
export function assertFinding(result, findings, words = '') {
  const said = `${result.finding}: ${result.words}`;
  assert.ok(findings.split('|').includes(result.finding), `Expected ${findings}, but got ${said}`);
  assert.ok(words.test?.(result.words) ?? result.words.includes(words), `Expected “${words}” in ${said}`);
}
