// wasm-bindgen frees closures through a FinalizationRegistry. Chromium calls one even while its page is in the
// back/forward cache, and then drops that page, with its history of edits. This one works from a timer, which waits.

if (typeof FinalizationRegistry !== 'undefined') {
  /** @typedef {{ target: WeakRef<object>, finalize: () => void }} Finalizer */
  /** @type {Set<Finalizer>} */
  const finalizers = new Set();
  setInterval(() => finalizers.forEach((own) => own.target.deref() || (finalizers.delete(own), own.finalize())), 2000);

  class TimedRegistry {
    /** @param {(held: unknown) => void} callback */
    constructor(callback) {
      this.callback = callback;
      /** @type {WeakMap<object, Finalizer>} */
      this.byToken = new WeakMap();
    }

    /**
     * @param {object} target
     * @param {unknown} held
     * @param {object} [token]
     */
    register(target, held, token) {
      const finalizer = { target: new WeakRef(target), finalize: this.callback.bind(undefined, held) };
      finalizers.add(finalizer);
      if (token) this.byToken.set(token, finalizer);
    }

    /** @param {object} token */
    unregister(token) {
      const finalizer = this.byToken.get(token);
      return finalizer !== undefined && finalizers.delete(finalizer);
    }
  }
  Object.assign(window, { FinalizationRegistry: TimedRegistry });
}
