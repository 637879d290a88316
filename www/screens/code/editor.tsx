// The code editor: CodeMirror, with the line of the current step lit and the line to blame marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Extension, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { isCompiled, type Language, languageOf } from '../../coach/program/language.js';
import { outlineOf, recurses } from '../../coach/program/outline.js';
import { into } from '../../ui/controls.js';
import type { Coach } from './coach.js';
import { compiled } from './handover.js';

const SCRIPTS = {
  Python: [pythonLanguage, indentUnit.of('    ')],
  JavaScript: javascriptLanguage,
  TypeScript: typescriptLanguage,
};
const syntaxOf = (language: Language): Extension =>
  isCompiled(language) ? [compiled.value?.SYNTAX[language] ?? [], indentUnit.of('    ')] : SCRIPTS[language];
const [syntax, marks] = [new Compartment(), new Compartment()];
const isWarm = signal(false);

export interface Marks {
  /** The line of the step on show, and that step's tone. */
  lit: number | undefined;
  tone: string;
  blamed: number | undefined;
  /** The line to keep in sight. */
  followed: number | undefined;
}

export function CodeEditor({ coach, lit, tone, blamed, followed }: Marks & { coach: Coach }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const { source, language } = coach.drafts.program.value;

  // The first editor takes long to make, so it waits for a task of its own.
  useEffect(() => into(isWarm)(true), []);
  useLayoutEffect(() => {
    if (!isWarm.value) return;
    const view = new EditorView({ parent: parent.current ?? undefined, state: stateFor(coach) });
    editor.current = view;
    return () => view.destroy();
  }, [coach.drafts.name.value, isWarm.value]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    // Text that was not typed here comes in as an edit, so that it can be undone.
    if (view.state.doc.toString() !== source)
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: source },
        annotations: Transaction.remote.of(true),
      });
    const { doc } = view.state;
    const startOf = (line: number | undefined): number[] =>
      line && line <= doc.lines ? [doc.line(line).from] : [];
    const marked = (line: number | undefined, name: string) =>
      startOf(line).map((at) => Decoration.line({ class: name }).range(at));
    const decorations = Decoration.set([...marked(lit, `lit ${tone}`), ...marked(blamed, 'blamed')], true);
    view.dispatch({
      effects: [
        syntax.reconfigure(syntaxOf(language)),
        marks.reconfigure(EditorView.decorations.of(decorations)),
      ],
    });
    // Only the editor scrolls. On a phone, scrolling the page too would take the board out of sight.
    for (const at of startOf(followed)) {
      const { top, bottom } = view.lineBlockAt(at);
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    }
  }, [source, language, lit, tone, blamed, followed, coach.tab.value, compiled.value, isWarm.value]);

  return <div ref={parent} class="code-editor" translate={false} />;
}

function isWholeProgram(text: string): boolean {
  const language = languageOf(text);
  if (!language) return false;
  const outline = outlineOf(text, language);
  return isCompiled(language)
    ? /\bclass\b|\bmain\b|#include/.test(text) ||
        /(?<!\p{IDC})(\p{IDC}+) *\([^;]*\{.*(?<!\p{IDC})\1 *\(/su.test(text)
    : outline.routines.some((routine) => recurses(routine, outline));
}

function stateFor(coach: Coach): EditorState {
  const run = (): boolean => {
    void coach.run();
    return true;
  };
  return EditorState.create({
    doc: coach.drafts.program.peek().source,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      syntax.of(syntaxOf(coach.drafts.program.peek().language)),
      marks.of([]),
      keymap.of([{ key: 'Mod-Enter', run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        'aria-label': 'Your code',
        'aria-describedby': 'editor-keys',
        tabindex: '0',
      }),
      EditorView.domEventHandlers({
        paste(event, view) {
          const pasted = event.clipboardData?.getData('text/plain') ?? '';
          const isBeside = view.state.selection.main.empty && coach.drafts.isUntouched;
          // Left in, the starter's functions would run in place of the learner's.
          if (isBeside && isWholeProgram(pasted))
            view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
        },
      }),
      EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
        // What came from the saved program is not saved again, since another tab may have gone on typing.
        if (!docChanged || transactions.every((change) => change.annotation(Transaction.remote))) return;
        let inserted = 0;
        changes.iterChanges((_from, _to, start, end) => {
          inserted += end - start;
        });
        const isWhole = inserted > state.doc.length / 2;
        coach.drafts.write(state.doc.toString(), isWhole);
      }),
    ],
  });
}
