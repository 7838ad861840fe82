// Makes the figures' pictures for paper.
import { Connection } from './connection.js';

const DARKROOM_KEPT_MS = 20_000;

const pageLoaded = new Promise((resolve) => {
  if (document.readyState === 'complete') resolve(undefined);
  else addEventListener('load', resolve);
});

/**
 * Printing waits for nothing, so the figures' pictures are made beforehand. One unseen frame makes them in turn, so
 * a long page does not keep an app running for each figure.
 */
class Darkroom {
  #box = document.createElement('div');
  #inside = this.#box.attachShadow({ mode: 'closed' });
  /** @type {Connection | undefined} */
  #connection;
  #address = '';
  /** @type {Promise<unknown>} */
  #queue = pageLoaded;
  /** @type {number | undefined} */
  #closing;

  constructor() {
    this.#box.inert = true;
    // A browser stops a frame that is outside the window, and slows one that is covered or wholly transparent.
    this.#box.style.cssText = 'all: initial; position: fixed; top: 0; left: 0; z-index: 2147483647; width: 1px; height: 1px; contain: strict; opacity: 0.01';
  }

  /**
   * Runs the job after those before it.
   * @param {() => Promise<void>} job
   */
  inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {string} address
   * @param {unknown} scene
   * @param {{ width: number, height: number }} size
   * @returns {Promise<string>} An SVG image.
   */
  async picture(address, scene, { width, height }) {
    clearTimeout(this.#closing);
    // Without a scene of its own, a figure would get that of the one before.
    if (address !== this.#address || !scene || !this.#box.isConnected) this.#close();
    const connection = (this.#connection ??= this.#open(address));
    connection.frame.style.cssText = `display: block; width: ${width}px; height: ${height}px; border: 0`;
    try {
      await connection.send({ isDark: false });
      await connection.call('load', [scene ?? (await connection.call('scene', []))]);
      const picture = String(await connection.call('picture', []));
      this.#closing = setTimeout(() => this.#close(), DARKROOM_KEPT_MS);
      return picture;
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  /** @param {string} address */
  #open(address) {
    const connection = new Connection(address, () => {});
    this.#address = address;
    this.#inside.append(connection.frame);
    document.documentElement.append(this.#box);
    return connection;
  }

  #close() {
    this.#connection?.close();
    this.#connection = undefined;
    this.#box.remove();
  }
}

export const darkroom = new Darkroom();
