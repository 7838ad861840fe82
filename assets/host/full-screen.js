// Enters and leaves the full screen. Where that is not allowed, the app does without.

let isScreenFilled = false;
/** @type {(() => void)[]} */
const whenScreenLeft = [];

document.addEventListener('fullscreenchange', () => {
  if (!isScreenFilled || document.fullscreenElement) return;
  isScreenFilled = false;
  whenScreenLeft.forEach((callback) => callback());
});

/** @type {Pick<Window['fitscopeHost'], 'fillScreen' | 'onFullScreenLeft'>} */
export const fullScreen = {
  fillScreen(isOn) {
    if (isOn) return document.documentElement.requestFullscreen?.().then(() => void (isScreenFilled = true), () => {});
    isScreenFilled = false;
    return document.exitFullscreen?.()?.catch(() => {});
  },
  onFullScreenLeft: (callback) => void whenScreenLeft.push(callback),
};
