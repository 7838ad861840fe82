// Fetches the parts of the app's module, and joins them to it. Two parts may share a file.
import { compileModule, fetchFile, refuseIfSuperseded } from './files.js';

/** @type {WebAssembly.Module[]} Those that are joined, for the workers. */
export const joined = [];
/** @type {Map<string, Promise<void>>} */
const joining = new Map();
/** A wrong file may be in the browser's cache. */
const failed = new Set();

/** @param {string} name It changes with the content, so another release never answers to it. */
async function join(name) {
  const get = () => fetchFile(name, { cache: failed.has(name) ? 'reload' : 'default' });
  const module = await compileModule(name, get).catch(async (error) => {
    joining.delete(name);
    failed.add(name);
    await refuseIfSuperseded(name);
    throw error;
  });
  await WebAssembly.instantiate(module, { __wasm_split: wasm_bindgen.initSync() });
  joined.push(module);
}

/** @param {string} part */
export async function fetchPart(part) {
  /** @type {string[]} */
  const names = JSON.parse(document.getElementById('glue')?.dataset.parts ?? '{}')[part];
  names.filter((name) => !joining.has(name)).forEach((name) => joining.set(name, join(name)));
  await Promise.all(names.map((name) => joining.get(name)));
  wasm_bindgen.arrived.add(part);
}
