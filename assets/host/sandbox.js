// Finds what the sandbox of a frame forbids, as far as a page can know.

/**
 * A frame inherits the sandboxes of those around it. Only those of the same origin can be read.
 * @param {string} permission
 */
function sandboxLacks(permission) {
  for (let frame = window.frameElement; frame; frame = frame.ownerDocument.defaultView?.frameElement ?? null) {
    if (frame.getAttribute('sandbox')?.toLowerCase().split(/\s+/).includes(permission) === false) return true;
  }
  return false;
}

function hasStorage() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

export function forbidden() {
  /** @type {Forbidden[]} */
  const found = [];
  if (!hasStorage()) found.push('storage');
  if (sandboxLacks('allow-downloads')) found.push('downloads');
  return found;
}
