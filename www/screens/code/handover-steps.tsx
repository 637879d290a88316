// The three steps by which a learner runs Java or C++: take the copy, run it, and bring back what it printed.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, useCopier } from '../../ui/controls.js';
import { OpenButton, save } from '../../ui/files.js';
import type { Coach } from './coach.js';
import './handover.css';

const IS_WINDOWS = navigator.userAgent.includes('Windows');

export function HandoverSteps({ coach }: { coach: Coach }): JSX.Element | null {
  const { handout, output } = coach.handover;
  const [showsCopy, setShowsCopy] = useState(false);
  const [isCopied, copyText] = useCopier(() => setShowsCopy(true));
  if (handout.value?.type !== 'handout') return null;
  const { copy, plan } = handout.value;
  const commands =
    plan.draft.language === 'Java'
      ? [`java ${copy.name}`]
      : [`g++ -std=c++17 ${copy.name}`, IS_WINDOWS ? '.\\a.exe' : './a.out'];
  return (
    <ol class="handover" aria-label="Running it on your own compiler">
      <li>
        <b>Take the recording copy.</b> It is your code, with a recorder added.
        <div class="tool-row">
          <Button class={coach.result.value ? undefined : 'primary'} onPress={() => copyText(copy.text)}>
            Copy
          </Button>
          <Button onPress={() => save(new Blob([copy.text], { type: 'text/plain' }), copy.name)}>
            Download
          </Button>
          <span class="hint" aria-live="polite">
            {isCopied && 'Copied'}
          </span>
        </div>
        {showsCopy && (
          <textarea
            aria-label="The recording copy, to select and take"
            readOnly
            value={copy.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </li>
      <li>
        <b>Run it</b> in your IDE or an online compiler, or in a terminal:
        <pre>{commands.join('\n')}</pre>
      </li>
      <li>
        <b>Paste all that it printed,</b> with its ~tb lines.
        <div class="output-row">
          <textarea
            aria-label="Output"
            placeholder="Output"
            rows={2}
            wrap="off"
            spellcheck={false}
            value={output.value}
            // A second run's output takes the place of the first.
            onPaste={(event) => {
              event.preventDefault();
              coach.readOutput(event.clipboardData?.getData('text/plain') ?? '');
            }}
            onInput={({ currentTarget }) => coach.readOutput(currentTarget.value)}
          />
          <OpenButton onOpen={(file) => void coach.readOutputFile(file)} />
        </div>
      </li>
    </ol>
  );
}
