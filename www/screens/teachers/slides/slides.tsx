// Slides: a picture of the step on screen, and a GIF or a handout of several.

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import {
  drawingOf,
  nameFor,
  type Part,
  partName,
  partsOnScreen,
  type Subject,
  savePicture,
  sentenceOnScreen,
} from '../../../panes/pictures.js';
import type { Session } from '../../../session/session.js';
import { Button, Captioned, into, Select, Switch } from '../../../ui/controls.js';
import { language } from '../../../ui/language.js';
import { type Format, fileOf, pictureOf } from '../../../ui/picture/picture.js';
import { useJob } from '../use-job.js';
import { SeveralSteps } from './several-steps.js';

/** It is kept for the next picture, which is usually of another step of the same thing. */
let lastSubject: Subject = { part: 'board', withSentence: true };

export function Slides({ session }: { session: Session }): JSX.Element {
  useLayoutEffect(() => {
    const picturing = into(session.settings.isPictured);
    picturing(true);
    return () => picturing(false);
  }, []);
  const parts = partsOnScreen();
  const [wanted, setWanted] = useState(lastSubject);
  lastSubject = wanted;
  const part = parts.includes(wanted.part) ? wanted.part : (parts[0] ?? 'stage');
  const subject = { ...wanted, part };
  const player =
    session.transport.value && !session.showsGivens.value ? session.runs.watch.value?.player : undefined;
  const preview = usePreview(subject, session);
  const job = useJob();

  const saveAs = (format: Format): void =>
    job.start(() => savePicture(subject, format, nameFor(session, part)).then(() => `Saved as ${format}.`));
  // Safari allows only a copy that begins within the press, so it is handed the picture as a promise.
  const copy = (): void =>
    job.start(async () => {
      try {
        await navigator.clipboard.write([
          new ClipboardItem({ 'image/png': fileOf(drawingOf(subject), 'PNG') }),
        ]);
      } catch {
        throw new Error('This browser would not copy the picture. Save it instead');
      }
      return 'Copied. Paste it into your slide.';
    });

  return (
    <div class="slides">
      <div class="preview">{preview && <img src={preview} alt="What will be saved" />}</div>
      <div class="choices">
        <div class="tool-row">
          <Captioned caption="Picture of">
            <Select<Part>
              label="Picture of"
              value={part}
              choices={parts}
              nameOf={partName}
              choicesLang={language}
              onChoose={(part) => setWanted({ ...wanted, part })}
            />
          </Captioned>
          {part !== 'stage' && sentenceOnScreen() && (
            <Switch
              on={wanted.withSentence}
              onFlip={(withSentence) => setWanted({ ...wanted, withSentence })}
            >
              With its sentence
            </Switch>
          )}
        </div>
        <h3>This step</h3>
        <div class="tool-row">
          <Button class="primary" onPress={copy}>
            Copy picture
          </Button>
          <Button onPress={() => saveAs('SVG')}>Save SVG</Button>
          <Button onPress={() => saveAs('PNG')}>Save PNG</Button>
        </div>
        {job.status}
        <h3>Several steps</h3>
        {player ? (
          <SeveralSteps key={player} session={session} player={player} subject={subject} />
        ) : (
          <p class="hint">For a GIF or a handout, open a search in Watch, or run a program in Your code.</p>
        )}
      </div>
    </div>
  );
}

/** The address of a picture of the subject. It stands still while steps are being filmed, or printing hides the subject. */
function usePreview(subject: Subject, { transport }: Session): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    // The search has only just been paused, and the tree may still be gliding.
    const take = (): void => {
      if (!document.body.classList.contains('filming') && partsOnScreen().includes(subject.part))
        setAddress(URL.createObjectURL(pictureOf(drawingOf(subject)).file));
    };
    const timers = [0, 400].map((wait) => setTimeout(take, wait));
    return () => timers.forEach(clearTimeout);
  }, [subject.part, subject.withSentence, transport.value?.step.value]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address]);
  return address;
}
