// Telling which language a program is in.

export const ENDINGS = { Python: 'py', JavaScript: 'js', TypeScript: 'ts', Java: 'java', 'C++': 'cpp' };
export type Language = keyof typeof ENDINGS;
export const LANGUAGES = Object.keys(ENDINGS) as Language[];

/** These run on the learner's own compiler, and the others in the sandbox. */
export type Compiled = 'Java' | 'C++';
export const isCompiled = (language: Language): language is Compiled =>
  language === 'Java' || language === 'C++';

const PYTHON = /^[ \t]*def [^\s(]+ ?\(/m;
const JAVASCRIPT =
  /^[ \t]*(export (default )?)?((async )?function\b[ *\p{IDC}$<>]*\(|(const|let|var) [\p{IDC}$]+ ?[=:]|class \p{IDC}[\p{IDC} ]*\{|module\.exports\b)/mu;
const TYPES =
  /[\w)]\??: *(number|string|boolean|void|any|\w+\[\])[\s[\],)=;{|>]|^[ \t]*(export )?(type \w+ *=|interface \w+ *\{)|new (Set|Map|Array)<\w/m;
const CPP =
  /^[ \t]*(# *include *[<"]|using namespace |(public|private) *:|bool \w+ ?\()|\bvector ?<\w|\bint main ?\(|\bstd::|\bcout *<</m;
const JAVA =
  /^[ \t]*(import java\.|(public +|private +)?(static +)?(void|int|long|char|String|boolean|(Array)?List<[\w<> ]+>)(\[\])* +\p{IDC}+ *\([^)]*\) *(\{|$|throws))|System\.out\./mu;

/** Comments may quote another language, as a judge's problem statement does. */
const withoutComments = (text: string): string => text.replace(/\/\*.*?\*\/|\/\/[^\n]*|""".*?"""/gs, '');

/** Undefined if the text could be either, or is neither. */
export function languageOf(text: string): Language | undefined {
  const [isPython, isJavaScript] = [PYTHON.test(text), JAVASCRIPT.test(text)];
  const compiled = compiledLanguageOf(text);
  if (compiled || isPython === isJavaScript) return compiled;
  return isPython ? 'Python' : TYPES.test(withoutComments(text)) ? 'TypeScript' : 'JavaScript';
}

export function compiledLanguageOf(text: string): Compiled | undefined {
  const code = withoutComments(text);
  if (PYTHON.test(text) || /\bfunction\b[ *\p{IDC}$]*\(|=>/u.test(code.replace(/"[^"\n]*"/g, '')))
    return undefined;
  return CPP.test(code) ? 'C++' : JAVA.test(code) ? 'Java' : undefined;
}

export function languageOfFile(name: string): Language | undefined {
  if (/\.pyw?$/i.test(name)) return 'Python';
  if (/\.java$/i.test(name)) return 'Java';
  if (/\.(c|cc|cpp|cxx|c\+\+|hpp)$/i.test(name)) return 'C++';
  return /\.[cm]?js$/i.test(name) ? 'JavaScript' : /\.[cm]?ts$/i.test(name) ? 'TypeScript' : undefined;
}

export function importsNumPy(source: string): boolean {
  return /^[ \t]*(import|from) [\w ,]*\bnumpy\b/m.test(source);
}
