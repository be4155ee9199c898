/** The one way that a panel does its work, and shows that it is busy or has failed. */
import { element } from './dom.js';
import { keepFocus } from './focus.js';

/**
 * @typedef {object} Task What a run is given.
 * @property {AbortSignal} signal Aborts when the run is replaced or cancelled, or fails. Check it
 *   after each `await` that does not take it.
 * @property {(progress: {loaded: number, total: number}) => void} onProgress
 * @property {() => void} ready Ends the busy sign early, for work that goes on, such as a video.
 */

/** A failure that the user mends by changing one field. */
export class FieldError extends Error {
  /**
   * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
   * @param {string} message
   */
  constructor(field, message) {
    super(`${field.labels?.[0].firstChild?.textContent?.trim()}: ${message}`);
    this.field = field;
  }
}

/** @param {unknown} error */
export function isTooLarge(error) {
  return ['DLW_NO_MEMORY', 'DLW_OVERFLOW'].includes(Object(error).code);
}

/**
 * Puts a library's error, which is written for programmers, between what failed and what to do.
 * @param {string} what
 * @param {unknown} cause
 * @param {Record<string, string>} [advice] By the error's code.
 */
export function explain(what, cause, advice = {}) {
  const { message, code } = Object(cause);
  const reason = code === 'DLW_NO_MEMORY' ? "it is too large for a page's memory" : message;
  return new Error(`${what}: ${reason}. ${advice[code] ?? ''}`.trim(), { cause });
}

/**
 * Lets the busy sign reach the screen, before work that holds up the page.
 * @param {AbortSignal} signal
 */
export async function afterPaint(signal) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  signal.throwIfAborted();
}

/**
 * Runs one piece of work at a time: a new run aborts the last, so the last choice wins. Outputs
 * are dimmed while a run is busy. If it fails or is cancelled they stay so, and go out of reach.
 */
export class Job {
  #controller = new AbortController();
  #alert;
  #outputs;
  #label = element('span');
  #progress = element('progress', { ariaLabel: 'Progress' });
  #sign = element('p', { className: 'busy', role: 'status' }, this.#label, this.#progress);
  /** @type {HTMLElement | undefined} */
  #invalidField;

  /**
   * @param {HTMLElement} alert Shows a failure. The busy sign goes beside it.
   * @param {{outputs?: HTMLElement[], cancellable?: boolean}} [options]
   */
  constructor(alert, { outputs = [], cancellable = false } = {}) {
    this.#alert = alert;
    this.#outputs = outputs;
    this.#sign.hidden = true;
    if (cancellable) {
      this.#sign.append(element('button', { onclick: () => this.cancel() }, 'Cancel'));
    }
    alert.after(this.#sign);
  }

  /**
   * @param {string} label What the busy sign says.
   * @param {(task: Task) => unknown} work What it throws is shown to the user.
   * @returns {Promise<boolean>} Whether the work ran to its end.
   */
  async run(label, work) {
    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    this.#label.textContent = `${label}…`;
    this.#progress.removeAttribute('value');
    this.#showError();
    this.#show('busy');
    const ready = () => signal.aborted || this.#show('ready');
    /** @type {Task['onProgress']} */
    const onProgress = ({ loaded, total }) => {
      if (total > 0) this.#progress.value = loaded / total;
    };
    try {
      await work({ signal, onProgress, ready });
      ready();
    } catch (error) {
      if (signal.aborted) return false;
      this.cancel();
      this.#showError(/** @type {Error} */ (error));
    }
    return !signal.aborted;
  }

  cancel() {
    this.#controller.abort();
    this.#show('stale');
  }

  /** @param {'busy' | 'ready' | 'stale'} state */
  #show(state) {
    keepFocus(() => {
      this.#sign.hidden = state !== 'busy';
      for (const output of this.#outputs) {
        output.ariaBusy = String(state === 'busy');
        output.inert = state === 'stale';
        if (output instanceof HTMLButtonElement) output.disabled = state !== 'ready';
      }
    });
  }

  /** @param {Error} [error] */
  #showError(error) {
    this.#alert.textContent = error?.message ?? '';
    this.#invalidField?.removeAttribute('aria-invalid');
    this.#invalidField = error instanceof FieldError ? error.field : undefined;
    this.#invalidField?.setAttribute('aria-invalid', 'true');
  }
}
