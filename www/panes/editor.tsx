import type { JSX } from 'preact';
import type { Session } from '../session/session.js';

/** The puzzle's own tools, and why the last edit was refused. */
export function EditorPane({ session }: { session: Session }): JSX.Element {
  const { Tools, shape } = session.view.value;
  const flaw = session.editor.flaw.value;
  const refusal =
    session.editor.refusal.value || (flaw && `${flaw}. The board shows the last valid version.`);
  return (
    <section class="pane editor" aria-label="Edit the puzzle">
      <div class="pane-head">
        <h2>Edit the puzzle</h2>
      </div>
      <Tools desk={session.desk} shape={shape} />
      {refusal && (
        <p
          role="alert"
          class="report failed"
          ref={(element) => (flaw ? undefined : element?.scrollIntoView({ block: 'nearest' }))}
        >
          {refusal}
        </p>
      )}
    </section>
  );
}
