// The page's end of a figure's frame. assets/host/figure.js is the other end.
import { t } from './words.js';

const START_LIMIT_MS = 90_000;
const ANSWER_LIMIT_MS = 3000;

/** One frame, and the calls that wait for its answers. */
export class Connection {
  frame = document.createElement('iframe');
  /** @type {Map<number, { resolve(value: unknown): void, reject(error: Error): void }>} */
  #calls = new Map();
  #count = 0;
  #closing = new AbortController();
  /** @type {Promise<MessagePort>} */
  #port;

  /**
   * @param {string} address
   * @param {(news: FigureNews) => void} hear
   */
  constructor(address, hear) {
    const { signal } = this.#closing;
    this.#port = new Promise((resolve, reject) => {
      if (!address) return reject(new Error(t('embed-no-home')));
      const app = address.split('#')[0];
      let hasAnswered = false;
      let hasStarted = false;
      /** @param {MessageEvent} event */
      const greet = ({ source, data, ports: [port] }) => {
        if (source !== this.frame.contentWindow) return;
        hasAnswered ||= data === 'fitscope-loading' || data === 'fitscope-figure' || Boolean(data?.fitscopeFault);
        if (data?.fitscopeFault) reject(new Error(data.fitscopeFault));
        if (data !== 'fitscope-figure' || !port) return;
        port.onmessage = (/** @type {MessageEvent<FigureNews>} */ { data: news }) => {
          const call = this.#calls.get(news.id ?? -1);
          this.#calls.delete(news.id ?? -1);
          if (!call) hear(news);
          else if (news.error === undefined) call.resolve(news.value);
          else call.reject(new Error(news.error));
        };
        if (hasStarted) {
          // The frame reloads itself after a crash.
          this.#port = Promise.resolve(port);
          this.#calls.forEach((call) => call.reject(new Error(t('embed-crashed'))));
          this.#calls.clear();
          hear({ restarted: true });
        }
        hasStarted = true;
        resolve(port);
      };
      addEventListener('message', greet, { signal });
      signal.onabort = () => reject(signal.reason);
      // The wait goes on, because an older release says nothing until it has started.
      const doubt = () => hasAnswered || signal.aborted || hear({ doubt: t('embed-no-answer', { app }) });
      this.frame.onload = () => setTimeout(doubt, ANSWER_LIMIT_MS);
      setTimeout(() => reject(new Error(t('embed-did-not-start', { app }))), START_LIMIT_MS);
    });
    if (address) this.frame.src = address;
  }

  /** @param {FigureRequest} request */
  async send(request) {
    (await this.#port).postMessage(request);
  }

  /**
   * @param {FigureMethod | 'picture'} method
   * @param {unknown[]} values
   * @returns {Promise<unknown>}
   */
  call(method, values) {
    const id = this.#count++;
    return new Promise((resolve, reject) => {
      this.#calls.set(id, { resolve, reject });
      this.send({ id, method, values }).catch(reject);
    });
  }

  close() {
    this.#closing.abort(new DOMException('The figure was restarted or taken off the page.', 'AbortError'));
    this.#calls.forEach(({ reject }) => reject(this.#closing.signal.reason));
    this.frame.remove();
  }
}
