// Gives the page and the app their language, and changes it.
import { inLanguage, LANGUAGES } from './catalogue.js';
import { fetchAsset } from './files.js';
import { CHOICE_KEY, language, t } from './words.js';

/** @param {string} tag */
function declare(tag) {
  Object.assign(document.documentElement, { lang: tag, dir: inLanguage(tag)('language-direction') });
}

export function showLanguage() {
  declare(language);
  document.getElementById('loading')?.firstChild?.replaceWith(`${t('host-loading')} `);
}

/** As `Language::adopt` reads it. English is in the module, and stands in if the catalogue does not arrive. */
export async function fetchCatalogue() {
  if (language === 'en') return undefined;
  const messages = await fetchAsset(`locales/${language}/messages`).then((response) => response.text(), () => undefined);
  if (!messages) return void declare('en');
  const parts = new Intl.NumberFormat(language, { numberingSystem: 'latn' }).formatToParts(0.5);
  const rules = new Intl.PluralRules(language);
  const plurals = Array.from({ length: 200 }, (_, count) => rules.select(count));
  return [parts.find(({ type }) => type === 'decimal')?.value, ...plurals].join(' ') + messages;
}

/** @type {Pick<Window['fitscopeHost'], 'language' | 'languages' | 'languageName' | 'chooseLanguage'>} */
export const languages = {
  language: () => document.documentElement.lang,
  languages: () => LANGUAGES,
  languageName: (tag) => inLanguage(tag)('language-name'),
  chooseLanguage(tag) {
    const address = new URL(location.href);
    try {
      localStorage.setItem(CHOICE_KEY, tag);
      address.searchParams.delete('lang');
    } catch {
      address.searchParams.set('lang', tag);
    }
    history.replaceState(history.state, '', address);
    location.reload();
  },
};
