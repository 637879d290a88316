// The part of a text that is run, in a form that can be. Every line stays where it was.

import type { Language } from './language.js';
import { modulesIn } from './modules.js';

/** Of a web page, only its scripts. A lone module's nameless function gets a name to be called by. */
export function runnablePart(source: string, language: Language): string {
  if (language === 'Python') return source;
  if (!/^\s*<[!\w]/.test(source) || !/<script\b/i.test(source))
    return modulesIn(source).length > 0
      ? source
      : source.replace(/^export default (?=(async )?(function\*? ?)?\()/m, 'const exported=');
  return source.replace(/(^|<\/script>).*?(<script\b[^>]*>|$)/gis, (markup) => markup.replace(/./g, ' '));
}
