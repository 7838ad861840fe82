// The app as one file: the document that it was saved with, and its own text, to save it with another.
import { requestFile } from './files.js';
import { t } from './words.js';

const savedSlot = document.getElementById('document');
/** @type {{ document?: string, site?: string | null, scorm?: boolean }} */
export const saved = JSON.parse(savedSlot?.textContent ?? '{}');
// After a reload the history holds the document, or the visitor has changed the scene and keeps that.
let unopened = !location.hash && (history.state === null || window.parent !== window) ? saved.document : undefined;

/** @type {Element | undefined} The page before the app changes it. */
let pristine;
addEventListener('DOMContentLoaded', () => {
  if (savedSlot) pristine = /** @type {Element} */ (document.documentElement.cloneNode(true));
});

/** @type {Pick<Window['fitscopeHost'], 'singleFile' | 'site' | 'takeDocument'>} */
export const singleFile = {
  async singleFile() {
    if (pristine) return `<!doctype html>${pristine.outerHTML}`;
    const response = await requestFile('fitscope.html', { cache: 'no-cache' });
    if (!response.ok) throw new Error(t('host-no-single-file', { status: response.status }));
    return response.text();
  },
  site: () => saved.site ?? (location.protocol.startsWith('http') && !saved.scorm ? location.href.split('#')[0] : undefined),
  takeDocument() {
    const taken = unopened;
    unopened = undefined;
    return taken;
  },
};
