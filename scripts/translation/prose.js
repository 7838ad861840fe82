// The prose of a lesson or a deck, apart from all that is run. A translation holds only the prose.

/** The headings whose argument is shown to the student. */
const LABELLED = ['#', '##', '### right', '### choice', '### line'];

/** @typedef {{ heading: string, label: string, body: string }} Block A heading and the words under it. */

/**
 * The blocks that have words, by the name of their step. The title and the summary have no name.
 * @param {string} text
 */
export function readSteps(text) {
  /** @type {Map<string, Block[]>} */
  const steps = new Map();
  let name = '';
  for (const piece of text.replace(/^```[^]*?^```.*\n?/gm, '').split(/^(?=#{1,3} )/m)) {
    const [, line = '', rest = ''] = /^(#.*)\n?([^]*)/.exec(piece) ?? [];
    const [, heading = '', argument = '', step = ''] = /^(##?) (.*?)\s*(?:\{#(.*?)\s*\}\s*)?$/.exec(line) ?? /^(### [^:：]*?)\s*(?:[:：]\s*(.*))?$/.exec(line) ?? [];
    if (heading === '#' || heading === '##') name = step;
    const body = (name ? rest : rest.replace(/^(After|Picture):.*/gm, '')).trim();
    const isLabelled = LABELLED.includes(heading);
    if (isLabelled || body) steps.set(name, [...(steps.get(name) ?? []), { heading, label: isLabelled ? argument : '', body }]);
  }
  return steps;
}

/**
 * A step as a translation has it.
 * @param {string} name
 * @param {Block[]} blocks
 */
export function writeStep(name, blocks) {
  const written = (/** @type {Block} */ { heading, label, body }) => {
    const line = { '#': `# ${label}`, '##': `## ${label} {#${name}}` }[heading] ?? (label ? `${heading}: ${label}` : heading);
    return [line, body].filter(Boolean).join('\n\n');
  };
  return `${blocks.map(written).join('\n\n')}\n`;
}

/**
 * Without the words in its `\text{…}`, and the spaces and stops that are no part of the mathematics.
 * @param {string} formula
 */
const bareFormula = (formula) => formula.replace(/\\text\{[^}]*\}|\s/g, '').replace(/[.,;。，]+$/, '');

/**
 * The computed numbers, the formulas and the written numbers.
 * @param {Block} block
 */
function facts({ label, body }) {
  const text = `${label}\n${body}`;
  const pieces = text.replaceAll('\\$', '').replaceAll('$$', () => '$').split('$');
  const formulas = pieces.filter((_, index) => index % 2 === 1).map((formula) => `$${bareFormula(formula)}$`);
  const words = pieces.filter((_, index) => index % 2 === 0).join(' ').replace(/\{\{.*?\}\}/g, ' ');
  const numbers = words.replace(/[.,\u202f]/g, '').match(/\d{2,}/g) ?? [];
  return [...(text.match(/\{\{.*?\}\}/g) ?? []), ...formulas, ...numbers];
}

/**
 * @param {Block[]} english
 * @param {Block[]} translated
 */
export function faultOfStep(english, translated) {
  const [wanted, given] = [english, translated].map((blocks) => blocks.map(({ heading }) => heading).join(', '));
  if (wanted !== given) return `must have these headings, each with its text: ${wanted}`;
  for (const [index, block] of english.entries()) {
    const [original, own] = [facts(block), facts(translated[index] ?? block)];
    const lost = original.find((fact) => !own.includes(fact));
    if (lost) return `has lost ${lost} under “${block.heading}”`;
    const added = own.find((fact) => !original.includes(fact));
    if (added) return `has ${added} under “${block.heading}”, which the English does not`;
  }
  return undefined;
}
