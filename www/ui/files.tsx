// Files on their way in and out.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './controls.js';

export function OpenButton({ onOpen }: { onOpen(file: File): void }): JSX.Element {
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
          if (file) onOpen(file);
          // So that choosing the same file again, perhaps mended, counts as a change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
