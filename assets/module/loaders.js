// What the split module imports. Each says at once whether its part has arrived; assets/host/parts.js fetches them.
import { initSync } from 'fitscope-bindings';

/** @type {Set<string>} */
export const arrived = new Set();

/** @type {(part: string) => (callback: number, data: number) => void} */
const loader = (part) => (callback, data) => initSync().__indirect_function_table.get(callback)(data, arrived.has(part));

export const __wasm_split_load_views = loader('views');
export const __wasm_split_load_course = loader('course');
export const __wasm_split_load_tools = loader('tools');
