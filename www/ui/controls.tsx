// The plain controls that the page is made of.

import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised, classes } from './words.js';

interface ButtonProps {
  onPress: () => void;
  /** Unlike `disabled`, this lets a button keep the keyboard's focus when it runs out of use. */
  off?: boolean | undefined;
  class?: string | undefined;
  label?: string | undefined;
  title?: string | undefined;
  pressed?: boolean | undefined;
  children: ComponentChildren;
}

export function Button({
  onPress,
  off,
  label,
  title,
  pressed,
  class: name,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={name}
      title={title ?? label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={off || undefined}
      onClick={() => off || onPress()}
    >
      {children}
    </button>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  nameOf: (choice: T) => string;
  onChoose: (choice: T) => void;
  /** The heading that a choice is listed under. */
  groupOf?: (choice: T) => string | undefined;
  /** Whether the choices are names, which a browser's translator must leave alone. */
  isVerbatim?: boolean;
  /** The language of the choices, if it is not that of the label. */
  choicesLang?: string | undefined;
  class?: string;
}

export function Select<T>({
  label,
  value,
  choices,
  nameOf,
  onChoose,
  groupOf,
  isVerbatim,
  choicesLang,
  class: name,
}: SelectProps<T>): JSX.Element {
  const optionsIn = (group: string | undefined): JSX.Element[] =>
    choices
      .filter((choice) => groupOf?.(choice) === group)
      .map((choice) => (
        <option
          key={choice}
          value={String(choice)}
          lang={choicesLang}
          translate={isVerbatim ? false : undefined}
        >
          {nameOf(choice)}
        </option>
      ));
  return (
    <select
      class={name}
      aria-label={label}
      title={label}
      value={String(value)}
      onChange={({ currentTarget }) =>
        onChoose(choices.find((choice) => String(choice) === currentTarget.value) as T)
      }
    >
      {[...new Set(choices.map((choice) => groupOf?.(choice)))].map((group) =>
        group ? (
          <optgroup key={group} label={group} lang={choicesLang}>
            {optionsIn(group)}
          </optgroup>
        ) : (
          optionsIn(group)
        ),
      )}
    </select>
  );
}

/** A caption inside a list's box. The list has the same words as its name, for a screen reader. */
export function Captioned({
  caption,
  children,
}: {
  caption: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="captioned">
      <span aria-hidden="true">{caption}</span>
      {children}
    </div>
  );
}

interface SwitchProps {
  on: boolean;
  onFlip: (on: boolean) => void;
  off?: boolean;
  /** Drawn as a sliding switch, and not as a box to tick. */
  slides?: boolean;
  children: ComponentChildren;
}

export function Switch({ on, onFlip, off, slides, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        class={slides ? 'slides' : undefined}
        checked={on}
        disabled={off}
        onChange={({ currentTarget }) => onFlip(currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface TabsProps<T> {
  names: readonly T[];
  front: T | undefined;
  onChoose: (name: T) => void;
  label?: string;
  /** What each tab says. */
  labelOf?: (name: T) => string;
}

/** Chooses the one pane that a phone shows. */
export function Tabs<T extends string>({
  names,
  front,
  onChoose,
  label = t`Panes`,
  labelOf = capitalised,
}: TabsProps<T>): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || !front) return;
    event.preventDefault();
    const index = (names.indexOf(front) + by + names.length) % names.length;
    onChoose(names[index] ?? front);
    (event.currentTarget as Element).querySelectorAll('button')[index]?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === front}
          tabIndex={name === front ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {labelOf(name)}
        </button>
      ))}
    </div>
  );
}

interface MenuProps {
  name: ComponentChildren;
  label?: string | undefined;
  class?: string;
  /** Whether pressing a button in it closes it, to uncover what the button did. */
  closesOnPress?: boolean;
  children: ComponentChildren;
}

/** A button that opens a panel. Escape or a press anywhere else closes it. One inside another takes over its panel. */
export function Menu({ name, label, class: kind, closesOnPress, children }: MenuProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);

  function close(): void {
    menu.current?.querySelector('button')?.focus();
    setOpen(false);
  }

  useLayoutEffect(() => {
    if (!isOpen) return;
    const closeIfOutside = ({ target }: Event): void =>
      setOpen(menu.current?.contains(target as Node) ?? false);
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && !menu.current?.querySelector('.open, [open]')) close();
    };
    const closeOnCommand = (event: Event): void => {
      // The press may have taken its own button off the page by now.
      const isInPanel = event.composedPath().some((it) => (it as Element).matches?.('.menu-panel'));
      const isCommand = (event.target as Element).matches(
        'a, button:not([aria-expanded], .share, dialog[open] *)',
      );
      if (closesOnPress && isInPanel && isCommand) close();
    };
    const listening = new AbortController();
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    document.addEventListener('keydown', closeOnEscape, listening);
    document.addEventListener('click', closeOnCommand, listening);
    // A dialog in the panel needs the panel open, but only for as long as it is open itself.
    menu.current?.addEventListener('close', close, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div ref={menu} class={classes('menu', kind, isOpen && 'open')}>
      <button type="button" aria-label={label} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {name}
      </button>
      <div class="menu-panel">{children}</div>
    </div>
  );
}

/** Copies text, and says so. Where the browser refuses, `onRefusal` gets to offer another way. */
export function useCopier(onRefusal: () => void): [boolean, (text: string) => void] {
  const [copied, setCopied] = useState(false);
  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 2500);
    } catch {
      onRefusal();
    }
  }
  return [copied, (text) => void copy(text)];
}

/** A handler that stores what it is given in a signal. */
export function into<T>(target: { value: T }): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}

export function isTextField(element: Element): boolean {
  return (
    element.matches?.('textarea, input:not([type=checkbox], [type=file], [type=range]), .cm-editor *') ??
    false
  );
}

/** Goes beside a link that is meant for others. */
export function LocalHint(): JSX.Element | null {
  if (!['localhost', '127.0.0.1', '[::1]', ''].includes(location.hostname)) return null;
  return (
    <p class="hint">
      {t`This address works only on this computer. To share with a class, put the site on a web server.`}
    </p>
  );
}

export function Title(): JSX.Element {
  return (
    <h1>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 4 3 10l6 6M4 10h11a5.5 5.5 0 0 1 0 11h-3" />
      </svg>
      <span translate={false}>Turnback</span>
    </h1>
  );
}

export function PaneHead({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="pane-head">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Gives the focus to something that will not be on the page until the next frame. A field that is entered by then keeps it. */
export function refocus(selector: string): void {
  const before = document.activeElement;
  requestAnimationFrame(() => {
    const now = document.activeElement;
    if (!now || now === before || !isTextField(now)) document.querySelector<HTMLElement>(selector)?.focus();
  });
}
