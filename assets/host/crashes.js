// Restarts the page when the module crashes, and gives up if that keeps happening.
import { figureOptions } from './figure.js';
import { announce } from './notice.js';
import { t } from './words.js';

// The count of crashes in a row rides in the window's name, which outlives a reload and needs no storage.
export const crashes = Number(/^fitscope-crashes-(\d)$/.exec(window.name)?.[1] ?? 0);
if (crashes) window.name = '';
let hasCrashed = false;

/** @param {unknown} error */
function recover(error) {
  if (hasCrashed || typeof WebAssembly === 'undefined' || !(error instanceof WebAssembly.RuntimeError)) return;
  hasCrashed = true;
  const count = performance.now() < 20_000 ? Math.min(crashes + 1, 4) : 1;
  const restart = () => {
    window.name = `fitscope-crashes-${count}`;
    // A figure's address is what shuts off the visitor's storage.
    if (count > 1 && !figureOptions) history.replaceState(history.state, '', location.href.split('#')[0]);
    location.reload();
  };
  if (count < 4) restart();
  else announce(t('host-keeps-crashing'), { [t('host-try-again')]: restart, [t('host-later')]: null });
}
addEventListener('error', (event) => recover(event.error));
addEventListener('unhandledrejection', (event) => recover(event.reason));
