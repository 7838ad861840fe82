// Compares a language with the English, and keeps the record of which English each text was made from.
import { createHash } from 'node:crypto';
import { faultOfMessage, readMessages } from './messages.js';
import { faultOfStep, readSteps, writeStep } from './prose.js';

/** @typedef {{ messages: Map<string, string>, course: Map<string, string> }} Texts Each file's text, by its path. */

/** @param {string} text */
const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 8);

/**
 * @param {Texts} english
 * @param {Texts} own
 * @param {string} earlierRecord A line for each text: its id, the hashes of its English and of itself, and `stale` if it is.
 */
export function review(english, own, earlierRecord) {
  const before = new Map(earlierRecord.split('\n').map((line) => line.trim().split(' ')).map(([id, ...hashes]) => [id, hashes]));
  const [source, translated] = [readMessages(english.messages), readMessages(own.messages)];
  /** @type {Record<'missing' | 'stale' | 'faults' | 'record', string[]>} */
  const found = { missing: [], stale: [], faults: translated.faults, record: [] };

  /** @type {(id: string, place: string, texts: [string, string], fault: string | undefined) => void} */
  function judge(id, place, texts, fault) {
    const [now, then] = [texts.map(hash), before.get(id)];
    const isStale = then && then[0] !== now[0] && then[1] === now[1];
    found.record.push(isStale ? `${id} ${then[0]} ${then[1]} stale\n` : `${id} ${now.join(' ')}\n`);
    if (isStale) found.stale.push(place);
    else if (fault) found.faults.push(`${place} ${fault}.`);
  }

  for (const [id, original] of source.byId) {
    const [message, place] = [translated.byId.get(id), `${original.file}: ${id}`];
    if (message) judge(id, place, [original.text, message.text], faultOfMessage(original, message));
    else found.missing.push(place);
  }
  for (const [id, { file }] of translated.byId) {
    if (!source.byId.has(id)) found.stale.push(`${file}: ${id}, which the English does not have`);
  }
  for (const [path, text] of english.course) {
    const steps = readSteps(own.course.get(path) ?? '');
    if (steps.size === 0) found.missing.push(path);
    for (const [name, original] of steps.size > 0 ? readSteps(text) : []) {
      const [step, id] = [steps.get(name), `${path}#${name}`];
      if (step) judge(id, id, [writeStep(name, original), writeStep(name, step)], faultOfStep(original, step));
      else found.missing.push(id);
    }
  }
  return { ...found, record: found.record.sort().join('') };
}
