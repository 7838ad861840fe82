// Reads Fluent files, and finds what a translated message has lost.
import { parse, Visitor } from '@fluent/syntax';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** What a message is made from. */
class Ingredients extends Visitor {
  /** @type {Set<string>} Those that only choose a variant are among them. */
  variables = new Set();
  /** @type {Set<string>} Each variable that is shown, and each choice that is not one of grammar. */
  essentials = new Set();

  /** @param {import('@fluent/syntax').VariableReference} reference */
  visitVariableReference({ id }) {
    this.variables.add(id.name);
    this.essentials.add(`{ $${id.name} }`);
  }

  /** @param {import('@fluent/syntax').SelectExpression} expression */
  visitSelectExpression({ selector, variants }) {
    const name = selector.type === 'VariableReference' ? selector.id.name : '';
    this.variables.add(name);
    for (const variant of variants) {
      const key = variant.key.type === 'Identifier' ? variant.key.name : variant.key.value;
      const isGrammar = PLURAL_FORMS.includes(key) || Number(key) > 0;
      if (!variant.default && !isGrammar) this.essentials.add(`the variant [${key}] of $${name}`);
      this.visit(variant.value);
    }
  }
}

/** @typedef {{ file: string, text: string, ingredients: Ingredients }} Message */

/** @param {Map<string, string>} files Each one's text, by its name. */
export function readMessages(files) {
  /** @type {Map<string, Message>} */
  const byId = new Map();
  const faults = [];
  for (const [file, source] of files) {
    for (const entry of parse(source, {}).body) {
      if (entry.type === 'Junk') {
        const line = source.slice(0, entry.span?.start).split('\n').length;
        faults.push(`${file}:${line}: ${entry.annotations[0]?.message}`);
      } else if (entry.type === 'Message' && entry.value) {
        const ingredients = new Ingredients();
        ingredients.visit(entry.value);
        if (byId.has(entry.id.name)) faults.push(`${file}: ${entry.id.name} is defined twice.`);
        byId.set(entry.id.name, { file, text: source.slice(entry.value.span?.start, entry.value.span?.end), ingredients });
      }
    }
  }
  return { byId, faults };
}

/**
 * @param {Message} english
 * @param {Message} translated
 */
export function faultOfMessage({ ingredients: english }, { ingredients: own }) {
  const added = [...own.variables].find((name) => !english.variables.has(name));
  if (added !== undefined) return `has $${added}, which the English does not`;
  const lost = [...english.essentials].find((essential) => !own.essentials.has(essential));
  return lost && `has lost ${lost}`;
}
