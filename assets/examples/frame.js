// Drives an embedded Fitscope through its page API. The two pages must come from the same origin.
'use strict';

(async () => {
  const frame = /** @type {HTMLIFrameElement} */ (document.querySelector('iframe'));
  const check = /** @type {HTMLButtonElement} */ (document.querySelector('button'));
  const verdict = /** @type {HTMLOutputElement} */ (document.querySelector('output'));

  while (!frame.contentWindow?.fitscope) await new Promise(requestAnimationFrame);
  const { fitscope } = frame.contentWindow;
  const heights = [0.1, 0.4, 1.2, 0.8, 0.7, -0.2, -0.4, -1.1, -0.8, -0.7, 0.2];
  await fitscope.load({
    version: 1,
    data: { inputs: ['x'], target: 'y', rows: heights.map((y, step) => [step / 5 - 1, y]) },
    model: { kind: 'linear', degree: 6, penalty: 'ridge', lambda: 1e-9 },
    view: { brief: { panels: ['error'], controls: ['degree', 'lambda'] } },
  });

  check.disabled = false;
  check.onclick = async () => {
    const { loocv } = await fitscope.report();
    verdict.textContent = `${loocv < 0.25 ? 'Right' : 'Not yet'}: it is ${loocv.toPrecision(3)}.`;
  };
})();
