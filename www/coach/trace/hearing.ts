// Gives a function every case of one exercise, in one way, and marks them.

import { type Comparison, isNone, type Question } from '../answers/compare.js';
import { type Grades, gradesOf, type Shown, shownIn } from '../answers/grade.js';
import { textOf, type Value } from '../answers/value.js';
import { type Binding, callFor, inLetters } from '../exercise/bind.js';
import type { Case, Edge, Exercise } from '../exercise/exercise.js';
import { stemOf } from '../exercise/match.js';
import type { Language } from '../program/language.js';
import { type Outline, withHelpers } from '../program/outline.js';
import { type TracePlan, withCall } from '../program/plan.js';
import { isInterrupted, ranAway } from '../run/endings.js';
import type { Job, Run } from '../run/protocol.js';
import { caseBudget, type Tools } from '../tools.js';
import { jobOf } from './examine.js';

/** One case, and how it went. It has no comparison unless its run finished. */
export interface Heard {
  case: Case;
  run: Run;
  shown: Shown | undefined;
  comparison: Comparison | undefined;
}

export interface Hearing {
  binding: Binding;
  heard: Heard[];
  grades: Grades;
  failures: Heard[];
  hasPassed: boolean;
}

export const planFor = (plan: TracePlan, binding: Binding, input: Value[]): TracePlan =>
  withCall({ ...plan, draft: { ...plan.draft, input: undefined } }, callFor(binding, plan.outline, input));

export const casesFor = (binding: Binding): Case[] =>
  binding.exercise.cases.map((it) => inLetters(it, binding));

export const promisedFor = (binding: Binding): Edge[] =>
  (binding.exercise.edges ?? []).filter(({ promise }) => promise).map((it) => inLetters(it, binding));

/** A case is recorded only if it has to be shown. */
export function caseJob(
  plan: TracePlan,
  binding: Binding,
  { input, calls }: Pick<Case, 'input' | 'calls'>,
): Job {
  const job = jobOf(planFor(plan, binding, input), caseBudget(plan.draft.language, calls));
  return { ...job, records: 'nothing', judged: [binding.routine.name] };
}

/** What the job's call had to show. */
export function shownBy({ tape: { notes }, report }: Run): Shown | undefined {
  const [exchange] = notes.exchanges;
  if (report.ending !== 'finished') return undefined;
  return exchange
    ? shownIn(notes, exchange, true)
    : { returned: notes.result ?? null, printed: notes.printed, kept: {} };
}

/** Where any one solution will do, a `raise` or a `throw` of the program's own is a way to say that there is none. */
export function shownFor(
  { exercise }: Binding,
  { answer }: Question,
  run: Run,
  source: string,
): Shown | undefined {
  const { ending, line = 0 } = run.report;
  const hasRefused =
    exercise.answer === 'any' &&
    answer === null &&
    ending === 'error' &&
    !ranAway(run.report) &&
    !/^(Name|Reference|NotImplemented)Error/.test(run.report.error ?? '') &&
    /^\s*(raise|throw)\b|[:)] *(raise|throw)\b/.test(source.split('\n')[line - 1] ?? '');
  return hasRefused ? { returned: null, printed: '', kept: {} } : shownBy(run);
}

/** Undefined if the runner cannot give it the cases in this way. */
export async function hear(
  { runner, stop }: Tools,
  plan: TracePlan,
  binding: Binding,
): Promise<Hearing | undefined> {
  if (!binding.fills) return undefined;
  const runs: Omit<Heard, 'comparison'>[] = [];
  for (const it of casesFor(binding)) {
    const run = await runner.run(caseJob(plan, binding, it), stop);
    if (!run) return undefined;
    runs.push({ case: it, run, shown: shownFor(binding, it, run, plan.source) });
    // A case that uses up its budget, its stack or its memory has taken long enough.
    if (ranAway(run.report)) break;
  }
  const answered = runs.filter(({ shown }) => shown);
  const asked = answered.map((it): [Question, Shown] => [it.case, it.shown as Shown]);
  const grades = gradesOf(binding.exercise, asked, binding.routine.returns);
  const heard = runs.map((it) => ({ ...it, comparison: grades.comparisons[answered.indexOf(it)] }));
  const failures = heard.filter(({ comparison }) => !comparison || comparison.flaw);
  return { binding, heard, grades, failures, hasPassed: failures.length === 0 };
}

/** The first of the edges that some books rule out, and that it gets wrong. It is read as its cases were. */
export async function edgeFailed(
  { runner, stop }: Tools,
  plan: TracePlan,
  { binding, heard }: Hearing,
): Promise<Edge | undefined> {
  const asked = heard.map((it): [Question, Shown] => [it.case, it.shown as Shown]);
  for (const edge of promisedFor(binding)) {
    const run = await runner.run(caseJob(plan, binding, edge), stop);
    if (!run || isInterrupted(run.report)) continue;
    const shown = shownFor(binding, edge, run, plan.source);
    const grades = shown && gradesOf(binding.exercise, [...asked, [edge, shown]], binding.routine.returns);
    if (!grades || grades.comparisons.some(({ flaw }) => flaw)) return edge;
    if (edge.answer === null && printsAsIfSolved(shown, asked)) return edge;
  }
  return undefined;
}

/** A failed search may print anything, but not the words, or the very text, that it prints only when there is a solution. */
function printsAsIfSolved(shown: Shown, asked: [Question, Shown][]): boolean {
  const wordsOf = (text: string): string => `${isNone(text.trim())} ${text.match(/[A-Z]?[a-z]+/g)}`;
  return [wordsOf, String].some((mannerOf) => {
    const alike = asked.filter(([, { printed }]) => mannerOf(printed) === mannerOf(shown.printed));
    return shown.printed !== '' && alike.length > 0 && alike.every(([{ answer }]) => answer !== null);
  });
}

/** How many cases it has passed. A stub gives one answer whatever it is asked, or has no loop and no call, and passes none. */
export function passesIn({ binding, heard, failures }: Hearing, outline: Outline): number {
  const answers = new Set(heard.map(({ shown }) => JSON.stringify(shown)));
  const loops = withHelpers(binding.routine, outline).some(({ body }) =>
    /\b(for|while|map|\w+Each|itertools)\b/.test(body),
  );
  const isStub =
    (answers.size === 1 && heard.length > 1) || (!loops && heard.every(({ run }) => run.report.calls === 0));
  return isStub && failures.length > 0 ? 0 : heard.length - failures.length;
}

/** Whether it has left the search to a library or to a formula, and has no recursion of its own that finds the answer. */
export function isUnsearched({ binding, heard }: Hearing, outline: Outline): boolean {
  const code = withHelpers(binding.routine, outline)
    .map(({ body }) => body)
    .join('\n');
  const borrowed = [...code.matchAll(/(itertools\.)?\b(permutations|combinations\w*)\(/g)].some(
    ([, module, name]) =>
      module || (outline.code.includes('itertools') && !outline.routines.some((it) => it.name === name)),
  );
  return borrowed || heard.every(({ run }) => run.report.calls <= 1);
}

/** What the exercise's own example makes of an input. Undefined if that is too much for it. */
export async function questionFor(
  { runner, stop }: Tools,
  exercise: Exercise,
  input: Value[],
  learners: Language,
): Promise<Question | undefined> {
  const known = exercise.cases.find((it) => textOf(it.input) === textOf(input));
  if (known) return known;
  const language = learners === 'Python' ? learners : 'JavaScript';
  const source = exercise.examples[language === 'Python' ? 'py' : 'js'] ?? '';
  // A teacher's exercise comes without its solution.
  if (!source) return undefined;
  const name = source.match(/\w+/g)?.find((word) => stemOf(word) === stemOf(exercise.functions[0] ?? ''));
  const call = `${name}(${textOf(input, language === 'Python').slice(1, -1)})`;
  const job: Job = {
    language,
    source,
    call,
    input: '',
    records: 'nothing',
    judged: [],
    budget: caseBudget(language),
  };
  // A site may forbid the running of JavaScript, and Java's cases need none.
  const run = await runner.run(job, stop).catch(() => undefined);
  const answer = run?.report.ending === 'finished' ? run.tape.notes.result : undefined;
  return answer === undefined ? undefined : { input, answer, calls: run?.report.calls ?? 0 };
}
