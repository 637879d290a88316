import { type ComponentChild, render } from 'preact';
import { atOnce } from './gradual.js';
import './print.css';

/** Prints these sheets in place of the page. */
export function print(sheets: ComponentChild): void {
  const paper =
    document.querySelector('.paper') ??
    document.body.appendChild(Object.assign(document.createElement('div'), { className: 'paper' }));
  atOnce(() => render(sheets, paper));
  // They stay until the page is next used, since some browsers print only after this call has returned.
  for (const use of ['pointerdown', 'keydown']) addEventListener(use, () => paper.remove(), { once: true });
  window.print();
}
