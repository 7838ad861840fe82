// The speaker's window. The app fills it, and its keys turn the slides.
import { t } from './words.js';

/** @type {Window | null} */
let speaker = null;

/** @type {Pick<Window['fitscopeHost'], 'openNotes' | 'showNotes' | 'closeNotes'>} */
export const notes = {
  openNotes() {
    if (speaker && !speaker.closed) {
      speaker.focus();
      return true;
    }
    speaker = window.open('', '', 'popup,width=900,height=600');
    if (!speaker) return false;
    const styles = [...document.querySelectorAll('head style')].map((style) => style.cloneNode(true));
    speaker.document.head.append(...styles);
    speaker.document.title = t('host-speakers-notes');
    const { lang, dir } = document.documentElement;
    Object.assign(speaker.document.documentElement, { lang, dir });
    speaker.document.body.className = 'speaker';
    speaker.addEventListener('keydown', ({ key, code }) => window.dispatchEvent(new KeyboardEvent('keydown', { key, code })));
    return true;
  },
  showNotes(html) {
    if (speaker && !speaker.closed) speaker.document.body.innerHTML = html;
  },
  closeNotes: () => speaker?.close(),
};

window.addEventListener('pagehide', notes.closeNotes);
