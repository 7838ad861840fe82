const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Reads numbers as the page writes them: 0.25, −3, 10⁻⁹, 3.2×10¹². */
export function numbersIn(text) {
  const plain = text.replaceAll('−', '-').replace(/(×?)10(⁻?)([⁰¹²³⁴-⁹]+)/g, (_, times, minus, power) => {
    return `${times ? '' : '1'}e${minus && '-'}${[...power].map((digit) => RAISED.indexOf(digit)).join('')}`;
  });
  return (plain.match(/-?\d+(\.\d+)?(e-?\d+)?/g) ?? []).map(Number);
}
