// A learner's program in a link. The address leaves it out, and only a link that is shared has it.

import { LinkKeys, oneOf } from '../../problem/link-keys.js';
import { FORM_KEYS } from './forms.js';
import type { Draft } from './shelf.js';

export function keysOfProgram({ language, source, call, form }: Draft): string {
  const choices = { ...(call !== undefined && { call }), ...(form && { board: form }) };
  return `&${new URLSearchParams({ language: language.toLowerCase(), ...choices, code: source })}`;
}

export function programIn(hash: string): { program: Draft | undefined; faults: string[] } {
  const keys = new LinkKeys(hash);
  const source = keys.text('mode') === 'code' && keys.text('code')?.replace(/\r\n?/g, '\n');
  if (!source) return { program: undefined, faults: [] };
  const isJavaScript = keys.read('language', oneOf(['python', 'javascript'])) === 'javascript';
  const [call, form] = [keys.text('call'), keys.read('board', oneOf(FORM_KEYS))];
  return {
    program: { language: isJavaScript ? 'JavaScript' : 'Python', source, call, form },
    faults: keys.faults,
  };
}
