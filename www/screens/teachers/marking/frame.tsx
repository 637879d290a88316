// What the two tables share: taking work in, the progress with Stop, and saving.

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../../ui/controls.js';
import { classes, number } from '../../../ui/words.js';
import type { Staffroom } from '../staffroom.js';
import type { Queue } from './queue.js';

function Chooser({ room, isForFolder }: { room: Staffroom; isForFolder?: boolean }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button class={isForFolder ? 'with-keyboard' : undefined} onPress={() => chooser.current?.click()}>
        {isForFolder ? 'Choose a folder' : 'Choose files'}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        {...{ webkitdirectory: isForFolder }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) void room.receive({ files, entries: [] });
          currentTarget.value = '';
        }}
      />
    </>
  );
}

interface FrameProps<Item, Mark> {
  room: Staffroom;
  queue: Queue<Item, Mark>;
  /** What to do, while the table is empty. */
  welcome: ComponentChildren;
  tools: ComponentChildren;
  onSave(): void;
  children: ComponentChildren;
}

export function TableFrame<Item, Mark>({
  room,
  queue,
  welcome,
  tools,
  onSave,
  children,
}: FrameProps<Item, Mark>): JSX.Element {
  const [count, marked, news] = [queue.rows.value.length, queue.marked.value, room.news.value];
  const isRunning = queue.isRunning.value;
  const trouble = (news?.isRefusal && news.words) || queue.failure.value;
  const progress = `${isRunning ? 'Marking: ' : marked < count ? 'Stopped: ' : ''}${number(marked)} of ${number(count)} marked`;
  return (
    <div class={classes('marking', count === 0 && 'empty')}>
      {count === 0 && <div class="welcome">{welcome}</div>}
      <div class="tool-row">
        {tools}
        <Chooser room={room} />
        <Chooser room={room} isForFolder />
      </div>
      {trouble && (
        <p role="alert" class="report failed">
          {trouble}
        </p>
      )}
      {count > 0 && children}
      <div class="marking-foot">
        <p class="hint" aria-live={isRunning ? 'off' : 'polite'}>
          {room.isReading.value ? 'Reading…' : count > 0 && `${progress}.`} {!news?.isRefusal && news?.words}{' '}
          {!queue.isSaved.value && 'This table is too big to outlast a reload.'}
        </p>
        {marked < count && (
          <>
            <progress aria-label="Marked so far" value={marked} max={count} />
            <Button onPress={() => (isRunning ? queue.stop() : void queue.run())}>
              {isRunning ? 'Stop' : 'Go on'}
            </Button>
          </>
        )}
        {count > 0 && (
          <>
            <Button
              onPress={() => confirm('Clear the table? Your files stay as they are.') && queue.replace([])}
            >
              Clear
            </Button>
            <Button class="primary" onPress={onSave}>
              Save as CSV
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

export function Table({
  label,
  columns,
  children,
}: {
  label: string;
  columns: string[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="marks-table" tabIndex={0} role="group" aria-label={label}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
    </div>
  );
}
