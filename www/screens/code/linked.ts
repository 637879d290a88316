// A learner's program in a link. The address leaves it out, and only a link that is shared has it.

import { LinkKeys, oneOf } from '../../problem/link-keys.js';
import { FORM_KEYS } from './program/forms.js';
import { PROBLEMS } from './program/known.js';
import { isCompiled, LANGUAGES } from './program/language.js';
import type { Draft } from './program/plan.js';

export function keysOfProgram({
  language,
  source,
  call,
  problem,
  input,
  start,
  form,
  isRiddle,
}: Draft): string {
  const choices = { call, judge: problem, input, start, board: form, riddle: isRiddle ? '1' : undefined };
  const chosen = Object.entries(choices).filter(
    (choice): choice is [string, string] => choice[1] !== undefined,
  );
  return `&${new URLSearchParams([['language', language.toLowerCase()], ...chosen, ['code', source]])}`;
}

export function programIn(hash: string): {
  name?: string;
  program: Draft | undefined;
  faults: string[];
} {
  const keys = new LinkKeys(hash);
  const source = keys.text('mode') === 'code' && keys.text('code')?.replace(/\r\n?/g, '\n');
  if (!source) return { program: undefined, faults: [] };
  // In an address that is typed by hand, a plus stands for a space.
  const isCpp = /^c(pp|\+\+| *)$/.test(keys.text('language') ?? '');
  const named = isCpp
    ? 'c++'
    : keys.read('language', oneOf(LANGUAGES.map((language) => language.toLowerCase())));
  const language = LANGUAGES.find((language) => language.toLowerCase() === named) ?? 'Python';
  const program = {
    language,
    source,
    call: keys.text('call'),
    problem: keys.read('judge', oneOf(PROBLEMS)),
    input: keys.text('input'),
    start: keys.text('start'),
    form: keys.read('board', oneOf(FORM_KEYS)),
    isRiddle: (keys.text('riddle') === '1' && !isCompiled(language)) || undefined,
  };
  // Programs are kept in an object, under their names.
  const name = keys.text('name')?.trim().slice(0, 40) ?? '';
  return { name: name in {} ? '' : name, program, faults: keys.faults };
}
