// The messages of the scripts, in every language: they must also show when nothing more can be fetched.
/* global WORDS */

export const LANGUAGES = Object.keys(WORDS);

/** @param {(string | null | undefined)[]} wishes Language tags, the first choice first. */
export function knownLanguage(wishes) {
  const tags = wishes.flatMap((tag) => (tag ? [tag.toLowerCase(), tag.toLowerCase().split('-')[0]] : []));
  return tags.map((tag) => LANGUAGES.find((known) => known.toLowerCase() === tag)).find(Boolean) ?? 'en';
}

/**
 * @param {string} language
 * @returns {(id: string, values?: Record<string, unknown>) => string}
 */
export const inLanguage = (language) => (id, values = {}) =>
  (WORDS[language]?.[id] ?? id).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
