// The second press of a double click is meant for what the first one hit. If the first has opened or closed a dialog, or
// put a plot under the pointer, the second does nothing.

const DOUBLE_CLICK_MS = 700;
const DOUBLE_CLICK_PIXELS = { mouse: 5, other: 24 };

/** @type {{ event: PointerEvent, layer: Element | null } | undefined} */
let firstPress;
let isPressIgnored = false;

/**
 * The dialog or the plot that an event hit, or nothing for the rest of the page.
 * @param {Event} event
 */
const layerOf = ({ target }) => (target instanceof Element ? (target.closest('dialog') ?? target.closest('canvas')) : null);

/** @param {PointerEvent} event */
function isStraySecondPress(event) {
  if (!firstPress || firstPress.layer instanceof HTMLCanvasElement || firstPress.layer === layerOf(event)) return false;
  const first = firstPress.event;
  const reach = DOUBLE_CLICK_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'other'];
  const isNear = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= reach;
  return isNear && event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
}

addEventListener('pointerdown', (event) => {
  isPressIgnored = isStraySecondPress(event);
  if (!isPressIgnored) firstPress = { event, layer: layerOf(event) };
}, true);

// A key can click too, and that is no part of the press.
addEventListener('keydown', () => void (isPressIgnored = false), true);

for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
  addEventListener(type, (event) => {
    if (!isPressIgnored || !event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}
