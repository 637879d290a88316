// Much of a step is drawn by ::before and ::after, which a script cannot measure. So while a picture is
// taken, real elements stand in for them.

import './stand-ins.css';

const COPIED =
  /^(display|position|top|right|bottom|left|width|height|box-sizing|z-index|color|opacity|transform|transform-origin|scale|clip-path|vertical-align|line-height|flex-shrink|font-(family|size|weight|style)|(margin|padding)-(top|right|bottom|left)|border-(top|right|bottom|left)-.*|background-(color|image|size))$/;

let copied: string[] | undefined;

/** Returns a function that takes them away again. */
export function addStandIns(root: Element): () => void {
  // All are read before any is added, so that styles are worked out only once.
  const pairs = [root, ...root.querySelectorAll(':not(svg, svg *)')].flatMap((owner) =>
    (['before', 'after'] as const).flatMap((side) => {
      const style = getComputedStyle(owner, `::${side}`);
      if (/^(none|normal)$/.test(style.content)) return [];
      const standIn = document.createElement('stand-in');
      copied ??= [...style].filter((name) => COPIED.test(name));
      for (const name of copied) standIn.style.setProperty(name, style.getPropertyValue(name));
      standIn.textContent = wordsOf(style.content, owner);
      return [{ owner, side, standIn }];
    }),
  );
  for (const { owner, side, standIn } of pairs) owner[side === 'before' ? 'prepend' : 'append'](standIn);
  for (const { owner } of pairs) owner.setAttribute('data-stood-in', '');
  return () => {
    for (const { owner, standIn } of pairs) {
      standIn.remove();
      owner.removeAttribute('data-stood-in');
    }
  };
}

function wordsOf(content: string, owner: Element): string {
  const parts = [...content.matchAll(/"([^"]*)"|attr\(([\w-]+)\)/g)];
  return parts.map(([, words, attribute = '']) => words ?? owner.getAttribute(attribute)).join('');
}
