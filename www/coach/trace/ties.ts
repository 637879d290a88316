// What ties a function to its script, so that it may be right there and yet fail a case.

import { isAtom, isSame, type Value } from '../answers/value.js';
import type { Binding } from '../exercise/bind.js';
import { alphabetOf } from '../program/alphabet.js';
import { isCompiled } from '../program/language.js';
import { type Outline, type Routine, reachedFrom, recurses, withHelpers } from '../program/outline.js';
import type { Exchange } from '../run/protocol.js';
import type { Heard, Hearing } from './hearing.js';

/** Every number in an input that could be written in the code as its size. */
function sizesIn(input: Value[]): number[] {
  return input.flatMap((part) =>
    typeof part === 'number' ? part : [Object(part).length, Object(Object(part)[0]).length],
  );
}

/**
 * Whether a function may have failed on `input` only because it was written for another: it counts from other letters, or
 * uses a size, a table or a part of the input that the script has set.
 * `own` is the input that it is known to get right, if there is one.
 */
export function isTied(
  { binding, grades, heard }: Hearing,
  outline: Outline,
  { outer }: Exchange,
  input: Value[],
  own?: Value[],
): boolean {
  const routines = withHelpers(binding.routine, outline);
  const code = routines.map(({ body }) => body).join('\n');
  const sizes = sizesIn(input);
  const isOtherSize = (size: number, most: number): boolean =>
    size > 1 && size <= most && !sizes.includes(size);
  const ties = ([name, value]: [string, Value]): boolean => {
    const word = name.replace('self.', '').replace(/\W/g, '\\$&');
    const isHidden = (it: Routine): boolean =>
      routines.some(
        ({ from, to, parameters }) => from <= it.from && it.to <= to && parameters.includes(name),
      );
    // A field may have a global's name. Java and C++ reach their globals as fields too.
    const isGlobal = !name.startsWith('self.') && !isCompiled(outline.language);
    const use = RegExp(`(?<![\\w$]${isGlobal ? '|[^.]\\.' : ''})${word}(?![\\w$])`);
    const users = routines.filter((it) => !isHidden(it) && use.test(it.body));
    // What is set afresh in each search ties it to nothing.
    if (users.length === 0 || RegExp(`(?<![\\w$])${word} *=(?!=)`).test(code)) return false;
    if (isAtom(value) && typeof value !== 'string')
      return typeof value === 'number' && isOtherSize(value, 30);
    const isTable = Array.isArray(value) && new Set([value].flat(3)).size === 1;
    // An array in Java or C++ is often made with room to spare.
    const isMeasured = RegExp(`${word}\\.(length|size)|(: *|sizeof\\W*)${word}\\b`).test(code);
    const hasRoom =
      isCompiled(outline.language) &&
      (grades.hasMerit || own !== undefined) &&
      !isMeasured &&
      sizes.every((it) => !(it > Object(value).length));
    return (
      (isTable && !hasRoom && isOtherSize(value.length, 15)) ||
      (own?.some((part) => isSame(part, value)) ?? false)
    );
  };
  const solves = ({ case: { answer }, comparison }: Heard): boolean =>
    comparison !== undefined && !comparison.flaw && Array.isArray(answer) && answer.length > 0;
  const isWritten = (size: number): boolean =>
    size > 3 &&
    // The exercise itself may have such a number, as it does the greatest digit.
    !RegExp(`\\b${size}\\b`).test(binding.exercise.examples.js ?? '') &&
    // It is some other number that happens to be the same, if a larger input has been solved.
    !heard.some((it) => solves(it) && sizesIn(it.case.input).some((other) => other > size)) &&
    !sizes.includes(size) &&
    RegExp(`(range\\(|[<=*[] *|Array\\()(${size}|${size - 1})\\b`).test(code);
  const letters = JSON.stringify(input).replace(/[^a-z]/gi, '');
  if (alphabetOf(code)?.letters.test(letters) === false) return true;
  return Object.entries(outer).some(ties) || sizesIn(own ?? []).some(isWritten);
}

/** Whether the script uses a function and then gives one of its helpers' names to another, which a case would get. */
export function losesHelper({ routine }: Binding, outline: Outline): boolean {
  if (isCompiled(outline.language)) return false;
  const use = outline.statements.find(
    (it) => it.runs && it.from > routine.from && reachedFrom(it, outline).includes(routine),
  );
  const isOutermost = ({ isNested, owner }: Routine): boolean => !isNested && !owner;
  const twinsOf = ({ name }: Routine): Routine[] =>
    outline.routines.filter((it) => it.name === name && isOutermost(it));
  return (
    use !== undefined &&
    withHelpers(routine, outline)
      .filter((it) => it.name !== routine.name)
      .map(twinsOf)
      .some((twins) => twins.some((it) => it.from < use.from) && twins.some((it) => it.from > use.from))
  );
}

/** Whether it looks out for some of its own input's letters, and so has a further rule, such as "no B after an A". */
export function singlesOutItems(
  { routine, exercise }: Binding,
  outline: Outline,
  own: Value[] = [],
): boolean {
  const items = [own[exercise.inputs.findIndex(({ mayBeText }) => mayBeText)]].flat();
  const tests =
    /(?:[=!]= *|\b(?:includes|contains|equals|find)\()["']([a-z]+)["']|["']([a-z]+)["'] +(?:not +)?in\b/gi;
  return withHelpers(routine, outline).some(({ from, to }) =>
    [...outline.source.slice(from, to).matchAll(tests)].some(([, one, other]) =>
      [...(one ?? other ?? '')].every((letter) => items.includes(letter)),
    ),
  );
}

/** Whether its search compares two items of one list, or gives each call a set of its own, as one does to skip repeats. */
export function looksForRepeats({ routine }: Binding, outline: Outline): boolean {
  const comparesItems = /\b(\w+)(?:\[|\.(?:charAt|get)\()[^\])]+[\])]\s*(?:[=!]==?|\.equals\()\s*\1[[.]/;
  const makesSet = /= *set\(\)|\bnew \w*Set(<[^(]*>)?\(\)|(?<![a-z])set *<\w+> +\w+ *;/;
  return withHelpers(routine, outline).some(
    (it) => comparesItems.test(it.body) || (recurses(it, outline) && makesSet.test(it.body)),
  );
}

/** Whether the script also runs a search that has nothing to do with this one, and whose prints may be mixed with its own. */
export function hasOtherSearch({ routine }: Binding, outline: Outline): boolean {
  const ran = outline.statements.flatMap((it) => (it.runs ? reachedFrom(it, outline) : []));
  const isRelated = (it: Routine): boolean =>
    withHelpers(routine, outline).includes(it) || reachedFrom(it, outline).includes(routine);
  return ran.some((it) => recurses(it, outline) && !isRelated(it));
}

/** Whether the code that calls a function does a part of its work: it sorts the input first, or calls it in a loop. */
export function isHelped({ routine, extras }: Binding, outline: Outline): boolean {
  const own = withHelpers(routine, outline);
  const callers = [
    ...outline.routines.filter((it) => !own.includes(it)),
    ...outline.statements.filter((it) => !it.isDefinition),
  ];
  const code = callers.map(({ from, to }) => outline.code.slice(from, to)).join('\n');
  const calls = [...code.matchAll(RegExp(`\\b${routine.name.replace(/\W/g, '\\$&')}\\((.*)`, 'g'))];
  const counters = [...code.matchAll(/\bfor[ (]+(?:(?:int|let|var|const|auto) +)?(\w+)/g)].map(
    ([, name]) => name,
  );
  // A loop over the input itself only asks several questions.
  const isCounted = (argument: string, at: number): boolean =>
    extras.includes(routine.parameters[at] ?? '') &&
    (argument.match(/\w+/g) ?? []).some((it) => counters.includes(it));
  const isInLoop = calls.some(([, given = '']) => given.split(',').some(isCounted));
  const before = code.slice(0, (calls[0]?.index ?? 0) + (calls[0]?.[0].length ?? 0));
  const sortsAnswer = RegExp(
    `\\bsorted\\([\\w.()]*\\b${routine.name.replace(/\W/g, '\\$&')}\\(|\\)\\.sort\\(`,
  ).test(before);
  return isInLoop || (/\bsort(ed)?\(/.test(before) && !sortsAnswer);
}
