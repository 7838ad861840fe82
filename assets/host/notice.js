// Shows a message that needs nothing of the app.

/**
 * Takes the place of the last such message. Each button closes it, and then does what it is given.
 * @param {string} text
 * @param {Record<string, (() => unknown) | null>} buttons By their labels.
 */
export function announce(text, buttons = {}) {
  const notice = Object.assign(document.createElement('div'), { id: 'host-notice', className: 'notice', role: 'alert' });
  // The app's own notices stand below.
  notice.style.bottom = '6rem';
  notice.append(Object.assign(document.createElement('p'), { textContent: text }));
  for (const [label, press] of Object.entries(buttons)) {
    const onclick = () => {
      notice.remove();
      press?.();
    };
    notice.appendChild(Object.assign(document.createElement('button'), { textContent: label, onclick })).style.flex = 'none';
  }
  for (const id of ['loading', 'first-picture', notice.id]) document.getElementById(id)?.remove();
  document.body.append(notice);
}
