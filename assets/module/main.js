// The script of the app's module, for the page and its workers. The build bundles it with what wasm-bindgen generates.
export { default as init, initSync } from 'fitscope-bindings';
export { arrived } from './loaders.js';
