// With a language's tag: starts its folder, or lists what is missing, stale or faulty in it.
// With none: checks every language for the build, and lists only the faults. It is run from the project's root.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readSteps, writeStep } from './prose.js';
import { review } from './review.js';

const LOCALES = 'assets/locales';
const ENGLISH = 'en';

/** @param {string} path */
const read = (path) => (existsSync(path) ? new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n') : '');

/** @type {(folder: string, ending: string) => string[]} */
const namesIn = (folder, ending) => (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith(ending) && name[0] !== '.');

/**
 * @param {string} language
 * @returns {import('./review.js').Texts}
 */
function textsOf(language) {
  const folder = `${LOCALES}/${language}`;
  const root = language === ENGLISH ? 'assets' : folder;
  const paths = ['lessons', 'decks'].flatMap((kind) => namesIn(`${root}/${kind}`, '.md').map((name) => `${kind}/${name}`));
  return {
    messages: new Map(namesIn(folder, '.ftl').map((name) => [name, read(`${folder}/${name}`)])),
    course: new Map(paths.map((path) => [path, read(`${root}/${path}`)])),
  };
}

const english = textsOf(ENGLISH);

/** @param {string} folder */
function copyEnglish(folder) {
  const prose = (/** @type {string} */ text) => [...readSteps(text)].map((step) => writeStep(...step)).join('\n');
  for (const [path, text] of [...english.messages, ...english.course]) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, english.course.has(path) ? prose(text) : text);
  }
  console.log(`${folder} now holds the English. Write over it, and run this again.`);
}

/** @param {string} language */
function reviewFolder(language) {
  const path = `${LOCALES}/${language}/translated-from.txt`;
  const found = review(english, textsOf(language), read(path));
  if (found.record !== read(path)) writeFileSync(path, found.record);
  if (found.faults.length > 0) process.exitCode = 1;
  return found;
}

/** @param {string} language */
function listAll(language) {
  if (!existsSync(`${LOCALES}/${language}`)) copyEnglish(`${LOCALES}/${language}`);
  const { missing, stale, faults } = reviewFolder(language);
  for (const [word, places] of Object.entries({ Missing: missing, Stale: stale, Fault: faults })) {
    places.forEach((place) => console.log(`${word}: ${place}`));
  }
  console.log(`${missing.length} missing, ${stale.length} stale, ${faults.length} faulty.`);
}

/** @param {string} language */
function listFaults(language) {
  const { stale, faults } = reviewFolder(language);
  faults.forEach((fault) => console.error(`${LOCALES}/${language}/${fault}`));
  if (stale.length > 0) console.error(`Stale texts in ${language} are shown in English. \`scripts/translate ${language}\` lists them.`);
}

const [tag] = process.argv.slice(2);
if (tag === undefined) {
  namesIn(LOCALES, '').filter((language) => language !== ENGLISH).forEach(listFaults);
} else if (/^[a-z]{2,3}(-[a-z\d]+)*$/i.test(tag) && tag !== ENGLISH) {
  listAll(tag);
} else {
  console.error('Name a language other than English by its tag, as in: scripts/translate pt');
  process.exitCode = 1;
}
