// What pressing "Run my code" does, in Node: the page's own guesses, sandbox, runner, judge and advice.

import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { CLASSIC } from '../data/index.js';
import { catalogueOf, engine, load } from './page.js';

const { CODE_BUDGET } = await load('engine/budgets.ts');
const { adviceFor } = await load('screens/code/advice.ts');
const { entriesOf } = await load('screens/code/entries.ts');
const { Examiner, findingName } = await load('screens/code/examiner.ts');
const { guessForm } = await load('screens/code/forms.ts');
const { outlineOf } = await load('screens/code/outline.ts');
const sudoku = (await catalogueOf([])).kindOf({ problem: 'sudoku' });

/** Writes run out long before time does, so a finding is the same on a slow machine as on a quick one. */
const BUDGET = { writes: 100_000, seconds: 120, retrySeconds: 120 };
// A sandbox is spent after each JavaScript program. With one to itself, Python is loaded only once.
const examiners = { Python: new Examiner(engine), JavaScript: new Examiner(engine) };

/**
 * Gives the examiner's result, with the name of its `finding` and the `words` that the learner reads.
 * Give few `seconds` to a program that neither ends nor writes, and more `writes` to one that needs them.
 */
export async function examine(source, language, { puzzle = CLASSIC, ...budget } = {}) {
  Object.assign(CODE_BUDGET, BUDGET, budget);
  const entries = entriesOf(source, language);
  const plan = { language, entry: entries[0], form: guessForm(outlineOf(source, language).code) };
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  const result = await examiners[language].examine(plan, puzzle, signal, { entries, form: true });
  const advice = adviceFor(result, sudoku.view(sudoku.forSolvers.puzzleOf(result.puzzle)));
  return { ...result, finding: findingName(result.judgement), words: Object.values(advice).join('\n') };
}

/** `findings` is a name, or several with `|` between. `words` is a string or a pattern that the advice has. */
export function assertFinding(result, findings, words = '') {
  const said = `${result.finding}: ${result.words}`;
  assert.ok(findings.split('|').includes(result.finding), `Expected ${findings}, but got ${said}`);
  assert.ok(words.test?.(result.words) ?? result.words.includes(words), `Expected “${words}” in ${said}`);
}
