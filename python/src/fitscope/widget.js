// The browser's end of the widget. _widget.py puts embed.js before it, and is the other end.

const QUIET_MS = 150;
const ASK_AGAIN_MS = 5000;
// Jupyter drops the connection on a message of more than 10 MiB.
const LARGEST_SCENE = 9e6;
// An exported page shows this for good.
const NO_KERNEL = 'The Fitscope workbench needs a running kernel, and appears here when one answers.';

/** By release. The app is megabytes, so all the widgets of a page share one copy. */
const apps = (/** @type {Record<symbol, Map<number, PromiseWithResolvers<string>>>} */ (globalThis)[Symbol.for('fitscope.apps')] ??= new Map());

/**
 * The app's address. The widget that asked first may have lost its kernel, so the others ask too after a while.
 * @param {WidgetModel} model
 */
async function appAddress(model) {
  const release = model.get('_release');
  const isFirst = !apps.has(release);
  /** @type {PromiseWithResolvers<string>} */
  const app = apps.get(release) ?? Promise.withResolvers();
  apps.set(release, app);
  /** @type {WidgetListener} */
  const receive = (message, buffers) => {
    if (message.has === 'app') app.resolve(URL.createObjectURL(new Blob(buffers, { type: 'text/html' })));
  };
  model.on('msg:custom', receive);
  const asking = setTimeout(() => model.send({ wants: 'app' }), isFirst ? 0 : ASK_AGAIN_MS);
  const address = await app.promise;
  clearTimeout(asking);
  model.off('msg:custom', receive);
  return address;
}

/**
 * A notebook draws an output before it puts it on the page.
 * @param {Element} element
 */
function onPage(element) {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => element.isConnected && resolve(observer.disconnect()));
    observer.observe(element);
  });
}

/** Keeps one figure and the kernel in step. */
class View {
  #model;
  #figure = document.createElement('fitscope-figure');
  #message = Object.assign(document.createElement('p'), { role: 'status', textContent: NO_KERNEL });
  #notes = document.createElement('p');
  #box = document.createElement('div');
  /** @type {Promise<void> | undefined} */
  #queue;
  /** How many scenes Python had assigned when it sent the last source. */
  #loads = -1;
  /** @type {number | undefined} */
  #timer;
  #changes = 0;
  /** @type {string | undefined} As JSON. Until there is one, the figure has only the app's default scene, which is not the user's. */
  #shown;

  /**
   * @param {WidgetModel} model
   * @param {Element} parent
   */
  constructor(model, parent) {
    this.#model = model;
    this.#message.style.cssText = 'margin: 0; font: 14px/1.8 system-ui';
    this.#notes.style.cssText = 'margin: 0; font: 12px/1.6 system-ui';
    this.#figure.title = 'Fitscope workbench';
    this.#figure.toggleAttribute('workbench');
    this.#figure.style.height = `${model.get('_height')}px`;
    this.#figure.addEventListener('change', () => this.#changed());
    this.#box.append(this.#message, this.#notes);
    parent.append(this.#box);
  }

  /** @type {WidgetListener} */
  receive = (message, buffers) => {
    // Every view hears the answer to another's request.
    if (message.has !== 'source' || message.loads <= this.#loads) return;
    this.#loads = message.loads;
    this.#attempt(() => this.#open(message, buffers));
  };

  async #mount() {
    this.#figure.setAttribute('app', await appAddress(this.#model));
    this.#message.textContent = '';
    this.#box.append(this.#figure);
  }

  /**
   * @param {WidgetSource} source
   * @param {DataView<ArrayBuffer>[]} table
   */
  async #open({ name, options, scene, model }, table) {
    const figure = this.#figure;
    this.#notes.textContent = '';
    if (scene) await figure.load(JSON.parse(scene));
    else if (name) this.#note(await figure.openTable(new File(table, name), options));
    else if (model) await figure.load({ ...(await figure.scene()), model });
  }

  /**
   * Runs the steps in order, and tells Python how each went.
   * @param {() => Promise<void>} step
   */
  #attempt(step) {
    this.#changes++;
    this.#queue ??= this.#mount();
    this.#queue = this.#queue.then(async () => {
      const error = await this.#refusalOf(step);
      const isShown = !error || this.#shown !== undefined;
      this.#figure.style.display = isShown ? 'block' : 'none';
      this.#say(error);
      if (isShown) this.#shown = '';
      if (isShown) this.#changed();
    });
  }

  /**
   * @param {() => Promise<void>} step
   * @returns {Promise<string | null>}
   */
  async #refusalOf(step) {
    for (;;) {
      await onPage(this.#box);
      const error = await step().then(() => null, (reason) => reason);
      // A notebook may move a cell at any time, which restarts its frame.
      if (error?.name !== 'AbortError') return error?.message ?? null;
    }
  }

  /** @param {{ notes: string[] }} reading */
  #note(reading) {
    this.#notes.textContent = reading.notes.join(' ');
    this.#tell(reading);
  }

  /** @param {string | null} error */
  #say(error) {
    this.#message.textContent = error ? `Fitscope: ${error}` : '';
    this.#tell({ error });
  }

  /** @param {WidgetResults} results */
  #tell(results) {
    this.#model.send({ results, loads: this.#loads });
  }

  #changed() {
    const change = ++this.#changes;
    clearTimeout(this.#timer);
    if (this.#shown === undefined) return;
    this.#timer = setTimeout(async () => {
      await this.#queue;
      const error = await this.#refusalOf(() => this.#publish(change));
      if (error) this.#say(error);
    }, QUIET_MS);
  }

  /**
   * The scene and its report go together, so that Python never holds the report of another scene.
   * @param {number} change
   */
  async #publish(change) {
    const [scene, report] = await Promise.all([this.#figure.scene(), this.#figure.report()]);
    if (change !== this.#changes) return;
    const text = JSON.stringify(scene);
    const fits = text.length <= LARGEST_SCENE;
    const isEdited = this.#shown && this.#shown !== text;
    this.#shown = text;
    this.#tell({ scene: fits ? text : null, report });
    if (!fits) this.#say('The scene is too large to send back to Python, so only the report is sent.');
    else if (isEdited) this.#say(null);
  }
}

export default {
  /** @param {{ model: WidgetModel }} widget */
  initialize({ model }) {
    // The count waits for the kernel's word, or marimo could run its cells before the results were there.
    model.on('msg:custom', (message) => {
      if (message.has !== 'changed') return;
      model.set('_changes', model.get('_changes') + 1);
      model.save_changes();
    });
  },

  /** @param {{ model: WidgetModel, el: Element }} view */
  render({ model, el }) {
    const { receive } = new View(model, el);
    model.on('msg:custom', receive);
    model.send({ wants: 'source' });
    return () => model.off('msg:custom', receive);
  },
};
