// Marking a program's own call of a function, against what the exercise's example makes of the same input.

import { type Comparison, compareAll, isNone, type Question } from '../answers/compare.js';
import { type Grades, gradesOf, type Shown, shownIn } from '../answers/grade.js';
import type { Value } from '../answers/value.js';
import type { Grade, TraceResult } from '../diagnosis.js';
import { type Binding, isWithin } from '../exercise/bind.js';
import type { TracePlan } from '../program/plan.js';
import type { Tools } from '../tools.js';
import { exchangesOf } from './choice.js';
import { causeOf } from './examine.js';
import { caseJob, type Hearing, questionFor, shownBy } from './hearing.js';

export async function gradeOf(
  tools: Tools,
  result: TraceResult,
  binding: Binding,
  question: Question,
  comparison: Comparison,
  { place }: Grades,
): Promise<Grade> {
  const [{ flaw, items }, { exercise }] = [comparison, binding];
  if (!flaw) {
    // A program that searches twice has made its calls for both, and a teacher's exercise has no example.
    const searches = exchangesOf(result, binding).length;
    const isComparable = searches === 1 && exercise.examples.js !== undefined;
    const solutions = items && Object(question.answer).length;
    return {
      type: 'right',
      by: 'exercise',
      solutions,
      isOneOfSeveral: searches > 1,
      prunedCalls: isComparable ? question.calls : undefined,
    };
  }
  const compare = (results: Value[]): Comparison =>
    exercise.answer === 'all' ? compareAll(results, exercise, question) : comparison;
  const right =
    exercise.answer === 'all'
      ? { solutions: question.answer as Value[], areBags: exercise.solution === 'bag' }
      : {};
  return {
    ...(await causeOf(tools, result, { ...comparison, flaw }, compare, right)),
    by: 'exercise',
    flaw,
    place,
  };
}

/** The program's own call of a function, with the answer that the exercise gives for it. */
export interface Own {
  binding: Binding;
  question: Question;
  shown: Shown;
  grades: Grades;
  hasPassed: boolean;
}

/** If `hearing` has shown where its answers are, they are read from there. */
export async function markOwn(
  tools: Tools,
  own: TraceResult,
  binding: Binding,
  hearing?: Hearing,
  which = 0,
): Promise<Own | undefined> {
  const { exercise, routine } = binding;
  const exchange = exchangesOf(own, binding)[which];
  const input = exchange && binding.inputOf(exchange);
  if (!exchange || !input || !isWithin(input, exercise) || own.report.ending !== 'finished') return undefined;
  const isWhole = own.plan.call !== undefined && own.tape.notes.exchanges[0] === exchange;
  const shown = shownIn(own.tape.notes, exchange, isWhole);
  // What a script draws from a generator is not seen.
  const isLazy = shown?.returned === null && /\byield\b/.test(routine.body);
  const question = shown && !isLazy && (await questionFor(tools, exercise, input, own.plan.draft.language));
  // Read in the wrong form, a maze that has a way through has none.
  const isInOtherForm = hearing
    ? hearing.binding.form !== undefined
    : exercise.notation?.otherForms && question && isNone(question.answer);
  if (!shown || !question || isInOtherForm) return undefined;
  const grades = gradesOf(exercise, [[question, shown]], routine.returns, hearing?.grades);
  return { binding, question, shown, grades, hasPassed: !grades.comparisons[0]?.flaw };
}

/** Whether its own input passes when it is called as the cases are. Undefined if it cannot be. */
export async function control(
  tools: Tools,
  plan: TracePlan,
  { binding, grades }: Hearing,
  question: Question,
): Promise<boolean | undefined> {
  const run = await tools.runner.run(caseJob(plan, binding, { ...question, calls: Infinity }), tools.stop);
  const shown = run && shownBy(run);
  const marks = shown && gradesOf(binding.exercise, [[question, shown]], binding.routine.returns, grades);
  return run && marks !== undefined && !marks.comparisons[0]?.flaw;
}
