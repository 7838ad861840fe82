// The messages of figures, in the language of the page that holds them.
import { inLanguage, knownLanguage } from '../host/catalogue.js';

/** @type {ReturnType<typeof inLanguage>} */
export const t = (id, values) => inLanguage(knownLanguage([document.documentElement.lang, ...navigator.languages]))(id, values);
