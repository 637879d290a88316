import type { JSX } from 'preact';
import type { Model } from '../state/model.js';

/** The puzzle's own tools, and why the last edit was refused. */
export function EditorPane({ model }: { model: Model }): JSX.Element {
  const { Tools, shape } = model.view.value;
  const draft = model.editor.draft.value;
  const refusal =
    model.editor.refusal.value || (draft && `${draft.cause}. The board shows the last valid version.`);
  return (
    <section class="pane editor" aria-label="Edit the puzzle">
      <div class="pane-head">
        <h2>Edit the puzzle</h2>
      </div>
      <Tools model={model} shape={shape} />
      {refusal && (
        <p
          role="alert"
          class="report failed"
          ref={(element) => (draft ? undefined : element?.scrollIntoView({ block: 'nearest' }))}
        >
          {refusal}
        </p>
      )}
    </section>
  );
}
