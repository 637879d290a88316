// The Watch screen: the board, the panes or the editor beside it, the sentence, and the controls.

import type { JSX } from 'preact';
import { EditorPane } from '../panes/editor.js';
import { ExplainPane } from '../panes/explain.js';
import { GeneratePane } from '../panes/generate.js';
import { Panes } from '../panes/panes.js';
import { Scrubber } from '../panes/scrubber.js';
import { classes } from '../parts/words.js';
import type { Model } from '../state/model.js';
import { Caption } from './caption.js';
import { MainBoard } from './stage.js';
import { Jumps, TransportButtons } from './transport.js';

export function WatchMode({ model }: { model: Model }): JSX.Element {
  const isEditing = model.editor.isOpen.value;
  const watch = model.watch.value;
  const panes = model.panes.value.filter((pane) => !model.settings.hiddenPanes.value.includes(pane));
  // While the givens clash there is no run to show, only a puzzle to mend.
  const aside = model.aside.value;
  const showsEditor = isEditing || !watch || aside !== undefined;
  const Tool = aside ? { explain: ExplainPane, generate: GeneratePane }[aside] : EditorPane;
  return (
    <>
      <main class={classes('watch', showsEditor && 'editing', !showsEditor && panes.length === 0 && 'alone')}>
        <div class="stage" tabIndex={-1}>
          <MainBoard model={model} editable />
        </div>
        <Caption model={model} />
        {showsEditor ? (
          <Tool model={model} />
        ) : (
          panes.length > 0 && <Panes model={model} watch={watch} panes={panes} />
        )}
      </main>
      <footer class={classes(showsEditor && 'editing')}>
        <TransportButtons model={model}>
          <Jumps model={model} />
        </TransportButtons>
        {watch && <Scrubber model={model} watch={watch} />}
      </footer>
    </>
  );
}
