// The language of this visit, and the scripts' messages in it.
import { inLanguage, knownLanguage } from './catalogue.js';

export const CHOICE_KEY = 'fitscope-language';

function earlierChoice() {
  try {
    return localStorage.getItem(CHOICE_KEY);
  } catch {
    return null;
  }
}

const named = (/** @type {string} */ part) => new URLSearchParams(part.slice(1)).get('lang');
// A figure is told after the #, as a notebook's address can have no query. It keeps out of the visitor's storage.
const isFigure = window.parent !== window && location.hash.startsWith('#figure');

export const language = knownLanguage([named(location.search), isFigure ? named(location.hash) : earlierChoice(), ...navigator.languages]);
export const t = inLanguage(language);
