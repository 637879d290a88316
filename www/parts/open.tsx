import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Editor } from '../state/editor.js';
import { Button } from './controls.js';

export function OpenButton({ editor }: { editor: Editor }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button title="Or drop a file anywhere" onPress={() => chooser.current?.click()}>
        Open
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) void editor.loadFile(file);
          // So that choosing the same file again, perhaps mended, counts as a change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
