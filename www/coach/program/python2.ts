// Python 2, rewritten so that Python 3 can run it. Every line stays where it was.
//
// Only what most such programs use is rewritten, so a run that goes wrong says nothing about the program.

const INERT = /"{3}.*?"{3}|'{3}.*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*/gs;
const PRINT = /(?<=(?:^|[:;])[ \t]*)print(?:[ \t]+(?=[\w[{-])|(?=["'[])|[ \t]+(?=["']))([^\n;]*[^\s;])/gm;
const RENAMED = /\b(xrange|raw_input)(?=\()|(?<=\.)iter(items|keys|values)\b/g;

/** Its strings are filled with underscores and its comments with spaces, so that nothing in them is taken for code. */
const masked = (source: string): string =>
  source.replace(INERT, (it) =>
    it.startsWith('#') ? ' '.repeat(it.length) : `"${'_'.repeat(it.length - 2)}"`,
  );

export function isPython2({ source, language }: { source: string; language: string }): boolean {
  if (language !== 'Python' || !/print[^(]|xrange|raw_input/.test(source)) return false;
  const code = masked(source);
  const lacks = (name: string): boolean =>
    code.includes(`${name}(`) && !RegExp(`def ${name}|${name} *=`).test(code);
  return code.search(PRINT) >= 0 || lacks('xrange') || lacks('raw_input');
}

export function asPython3(source: string): string {
  const code = masked(source);
  const letters = source.split('');
  const put = (at: number, length: number, text: string): void => {
    letters.fill('', at, at + length)[at] = text;
  };
  for (const { index, 0: name, 2: view } of code.matchAll(RENAMED))
    put(index, name.length, view ?? (name === 'xrange' ? 'range' : 'input'));
  for (const { index } of code.matchAll(/(?<!\/)\/(?!\/)/g)) put(index, 1, '//');
  for (const { index } of code.matchAll(/(?<=^[ \t]*)print(?=\s*$)/gm)) put(index, 5, 'print()');
  for (const { index, 0: statement } of code.matchAll(PRINT)) {
    put(index, 5, 'print(');
    letters[index + statement.length - 1] += statement.endsWith(',') ? ' end=" ")' : ')';
  }
  // Python 2 takes a tab for eight spaces, and so lets the two be mixed.
  return letters.join('').replace(/^[ \t]+/gm, (margin) => margin.replace(/ {0,7}\t/g, ' '.repeat(8)));
}
