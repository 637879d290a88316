// The Watch screen: the board, the panes or the editor beside it, the sentence, and the controls.

import type { JSX } from 'preact';
import { Caption } from '../panes/caption.js';
import { EditorPane } from '../panes/editor.js';
import { Aside } from '../panes/pane.js';
import { Panes, panesOf } from '../panes/panes.js';
import { Scrubber } from '../panes/scrubber.js';
import { MainBoard, Stage } from '../panes/stage.js';
import { Jumps, TransportButtons } from '../panes/transport.js';
import type { Session } from '../session/session.js';
import { classes } from '../ui/words.js';

export function WatchMode({ session }: { session: Session }): JSX.Element {
  const isEditing = session.editor.isOpen.value;
  const watch = session.runs.watch.value;
  const panes = panesOf(session.view.value, session.setup.value.strategy).filter(
    ({ name }) => !session.settings.hiddenPanes.value.includes(name),
  );
  // While the givens clash there is no run to show, only a puzzle to mend.
  const aside = session.aside.value;
  const showsEditor = isEditing || !watch || aside !== undefined;
  return (
    <>
      <main class={classes('watch', showsEditor && 'editing', !showsEditor && panes.length === 0 && 'alone')}>
        <Stage session={session}>
          <MainBoard session={session} editable />
        </Stage>
        <Caption session={session} />
        {showsEditor ? (
          <Workshop session={session} />
        ) : (
          panes.length > 0 && <Panes settings={session.settings} watch={watch} panes={panes} />
        )}
      </main>
      <footer class={classes(showsEditor && 'editing')}>
        <TransportButtons session={session}>
          <Jumps session={session} />
        </TransportButtons>
        {watch && <Scrubber session={session} watch={watch} />}
      </footer>
    </>
  );
}

/** The editor, or the aside that stands in its place. */
function Workshop({ session }: { session: Session }): JSX.Element {
  const { verdict, generator } = session.kind.value;
  const aside = session.aside.value;
  const [title, Contents] =
    aside === 'explain'
      ? ['What the verdict means', verdict?.Explanation]
      : ['New puzzle', generator?.Choices];
  if (!aside || !Contents) return <EditorPane session={session} />;
  return (
    <Aside key={aside} session={session} title={title}>
      <Contents desk={session.desk} />
    </Aside>
  );
}
