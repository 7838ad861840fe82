// The build puts the opening screen in the HTML, to be seen while the module is on its way.

/** Whether the opening scene will show, from the network: not a link, saved work or a page's own scene. */
function isFirstVisit() {
  if (location.hash || window.parent !== window) return false;
  try {
    return !navigator.serviceWorker?.controller && !Object.keys(localStorage).some((name) => name.startsWith('fitscope.'));
  } catch {
    return true;
  }
}

if (!isFirstVisit()) document.getElementById('first-picture')?.remove();

/** It stays until the live plots under it are drawn, or the visitor acts. Meanwhile no selector can find it. */
export async function removeFirstPicture() {
  const picture = document.getElementById('first-picture');
  if (!picture) return;
  const cover = document.body.appendChild(document.createElement('div'));
  cover.attachShadow({ mode: 'closed' }).append(...[...document.querySelectorAll('style')].map((style) => style.cloneNode(true)), picture);
  ['pointerdown', 'keydown'].forEach((name) => addEventListener(name, () => cover.remove(), { once: true, capture: true }));
  const end = performance.now() + 2000;
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('[aria-busy="true"]') && performance.now() < end);
  requestAnimationFrame(() => cover.remove());
}
