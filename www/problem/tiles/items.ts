// A list of items or numbers, as people type or paste one: `a b c`, `red, dark blue` or `["x", "y"]`.

import { PuzzleError } from '../../api/error.js';

const LONGEST_ITEM = 16;
const LONGEST_TEXT = 10_000;
const BULLET = /^[ \t]*([-*•]|\d+[.)])[ \t]+/gm;
const QUOTED = /^\s*(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)/;

/** Commas, semicolons, tabs and new lines separate items. Spaces do only if there are none of those. */
export function fieldsIn(text: string): string[] {
  if (text.length > LONGEST_TEXT) throw new PuzzleError('The list is over the limit of 10,000 characters');
  const whole = text
    .trim()
    .replace(/^(input: *)?\w+ *= */i, '')
    .replace(text.trim().includes('\n') ? BULLET : /^$/g, '')
    .replace(/,? and (?=[^,\n]+$)/, (and) => (text.includes(',') && !text.includes('"') ? ',' : and));
  let rest = /^(?:\[(.*)\]|\{(.*)\}|\((.*)\));?$/s.exec(whole)?.slice(1).join('') ?? whole;
  const separator = /[,;\t\r\n]/.test(rest.replace(/"[^"]*"/g, '')) ? /[,;\t\r\n]|$/ : /\s|$/;
  const fields: string[] = [];
  while (rest !== '') {
    const quoted = QUOTED.exec(rest);
    const length = quoted ? quoted[0].length : rest.search(separator);
    const field = quoted ? quoted.slice(1).join('') : rest.slice(0, length).trim();
    if (!quoted && /\[[^\]]+$|^[^[]+\]/.test(field))
      throw new PuzzleError(
        `“${field.slice(0, 30)}” has half a pair of brackets. Leave only the list itself`,
      );
    fields.push(field);
    rest = rest.slice(quoted ? length : length + 1);
  }
  return fields.filter((field) => field !== '');
}

/** One word alone stands for its letters. */
export function itemsIn(text: string): string[] {
  const fields = fieldsIn(text.normalize());
  const isWord = fields.length === 1 && /^[\p{L}\d]+$/u.test(fields[0] ?? '') && !/[,;[{]/.test(text);
  const items = isWord ? [...(fields[0] ?? '')] : fields;
  if (items.length === 0) throw new PuzzleError('There are no items. Type a few, such as a, b, c');
  const long = items.findIndex((item) => [...item].length > LONGEST_ITEM);
  if (long >= 0) throw new PuzzleError(`Item ${long + 1} is over the limit of ${LONGEST_ITEM} characters`);
  return items;
}

export function numbersIn(text: string): number[] {
  const [thousands] = (/, /.test(text) || /,0\d\d/.test(text) ? /\d+,\d{3}\b/.exec(text) : null) ?? [];
  if (thousands)
    throw new PuzzleError(
      `“${thousands}” could be one number or two. Leave the comma out, or put a space after it`,
    );
  const [spaced] =
    /\d+[ \u00a0\u202f]0\d\d\b/.exec(text) ??
    (/[,;\n]/.test(text.trim()) ? /\b\d{1,3}[ \u00a0\u202f]\d{3}\b/.exec(text) : null) ??
    [];
  if (spaced)
    throw new PuzzleError(
      `“${spaced}” could be one number or two. Leave the space out, or put a comma before it`,
    );
  const fields = fieldsIn(text).flatMap((field) => field.split(/\s+/));
  if (fields.length === 0) throw new PuzzleError('There are no numbers. Type a few, such as 1, 2, 3');
  return fields.map((field, index) => wholeNumberIn(field, `Number ${index + 1}`));
}

export function wholeNumberIn(text: string, name: string): number {
  const plain = text.trim().replace(/^[−–]/, '-');
  if (/^[-+]?\d+$/.test(plain)) return Number(plain);
  throw new PuzzleError(`${name} must be a whole number${plain && `, not “${plain.slice(0, 20)}”`}`);
}

/** "abc" if each is one letter, and otherwise "red, blue". `all` are the items that there are. */
export function runTogether(chosen: string[], all: string[]): string {
  return chosen.join(all.every((item) => [...item].length === 1) ? '' : ', ');
}
