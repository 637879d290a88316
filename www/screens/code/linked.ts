// A learner's program in a link. The address leaves it out, and only a link that is shared has it.

import { LinkKeys, oneOf } from '../../problem/link-keys.js';
import type { Program } from '../../problem/listing.js';

export function keysOfProgram({ language, source }: Program): string {
  return `&${new URLSearchParams({ language: language.toLowerCase(), code: source })}`;
}

export function programIn(hash: string): { program: Program | undefined; faults: string[] } {
  const keys = new LinkKeys(hash);
  const source = keys.text('mode') === 'code' && keys.text('code')?.replace(/\r\n?/g, '\n');
  if (!source) return { program: undefined, faults: [] };
  const isJavaScript = keys.read('language', oneOf(['python', 'javascript'])) === 'javascript';
  return { program: { language: isJavaScript ? 'JavaScript' : 'Python', source }, faults: keys.faults };
}
