/** One panel is on show at a time. The others keep their state, and are told when it is their turn. */

/** @param {HTMLElement} chosen */
export function showPanel(chosen) {
  for (const panel of document.querySelectorAll('section')) {
    const isHidden = panel !== chosen;
    if (panel.hidden === isHidden) continue;
    panel.hidden = isHidden;
    panel.dispatchEvent(new Event(isHidden ? 'leave' : 'show'));
  }
}

/**
 * Calls `resume` whenever the user comes back to a panel.
 * @param {HTMLElement} panel
 * @param {() => void} resume
 */
export function onShow(panel, resume) {
  panel.addEventListener('show', resume);
}

/**
 * Calls `stop` whenever the user leaves a panel, so that no camera or microphone runs unseen.
 * @param {HTMLElement} panel
 * @param {() => void} stop
 */
export function onLeave(panel, stop) {
  panel.addEventListener('leave', stop);
}
