const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Reads numbers as the page writes them: 0.25, −3, 10⁻⁹, 3.2×10¹². */
export function numbersIn(text) {
  const plain = text.replaceAll('−', '-').replace(/(?<=\d),(?=\d{3}\b)/g, '').replace(/(×?)10(⁻?)([⁰¹²³⁴-⁹]+)/g, (_, times, minus, power) => {
    return `${times ? '' : '1'}e${minus && '-'}${[...power].map((digit) => RAISED.indexOf(digit)).join('')}`;
  });
  return (plain.match(/-?\d+(\.\d+)?(e-?\d+)?/g) ?? []).map(Number);
}

/** Numbers in [0, 1) from a linear congruential generator. */
export function seeded(seed) {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
}
