// Talks to the course's site that has launched this page as a SCORM 1.2 package.
import { announce } from './notice.js';
import { saved } from './single-file.js';
import { t } from './words.js';

/**
 * SCORM has a page look in the windows around it, and then in those around the one that opened it.
 * @param {Window | null | undefined} start
 * @returns {ScormApi | undefined}
 */
function findApi(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (frame.API) return frame.API;
    } catch {
      // A window of another origin cannot be read, but one beyond it may be.
    }
  }
  return undefined;
}

const RETRY_MS = 5000;
/** A package cannot read what another computer has sent since it opened, so one that is left this long must not send. */
const IDLE_MS = 30 * 60 * 1000;

/**
 * What the site has opened the package for.
 * @param {ScormApi} api
 * @param {boolean} isStarted
 */
function modeOf(api, isStarted) {
  // After a reload a site refuses to start again. One that still names the student goes on with the visit.
  if (!isStarted && !api.LMSGetValue('cmi.core.student_id')) return 'closed';
  const mode = api.LMSGetValue('cmi.core.lesson_mode');
  if (mode === 'browse') return 'preview';
  return mode === 'review' || api.LMSGetValue('cmi.core.credit') === 'no-credit' ? 'review' : 'credit';
}

/** Whether this page's own address answers. Moodle says that a commit worked even with no network. */
async function reachesSite() {
  return fetch(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'manual' }).then(
    () => navigator.onLine,
    () => false,
  );
}

/** @typedef {{ score: number | undefined, isComplete: boolean, stored: string, marks: string[] }} SiteRecord */

class Visit {
  /** @type {SiteRecord | undefined} */
  #latest;
  #isPadded = false;
  #retry = 0;
  #usedAt = Date.now();
  #isFinished = false;
  isWaiting = false;

  /** @param {ScormApi} api */
  constructor(api) {
    this.api = api;
    this.mode = modeOf(api, String(api.LMSInitialize('')) === 'true');
    // A site's policy may forbid the request, and then its failure says nothing.
    this.canAsk = this.mode === 'credit' ? reachesSite() : Promise.resolve(false);
    if (this.mode === 'closed') return;
    if (this.mode === 'credit') {
      if (api.LMSGetValue('cmi.core.lesson_status') === 'not attempted') api.LMSSetValue('cmi.core.lesson_status', 'incomplete');
      // Without this, a site starts the next visit afresh.
      api.LMSSetValue('cmi.core.exit', 'suspend');
      // Moodle's first commit sends every objective, so it must come while they are fresh.
      api.LMSCommit('');
    }
    addEventListener('online', () => this.#sendAgain());
    addEventListener('visibilitychange', () => document.hidden && dispatchEvent(new Event('fitscope-closing')));
    addEventListener('pagehide', () => this.#finish());
    if (this.mode !== 'credit') return;
    // A computer that sleeps stops the timer, so each use looks at the clock too.
    setInterval(() => this.#endIfLeft(), RETRY_MS);
    const use = () => {
      this.#endIfLeft();
      this.#usedAt = Date.now();
    };
    for (const type of ['pointerdown', 'keydown', 'wheel', 'focusin']) addEventListener(type, use, { capture: true, passive: true });
  }

  /** Not while an answer waits for the network. */
  #endIfLeft() {
    if (this.#isFinished || this.isWaiting || Date.now() - this.#usedAt < IDLE_MS) return;
    this.#finish();
    for (const part of document.body.children) part.toggleAttribute('inert', true);
    announce(t('host-visit-left'));
  }

  /** Undefined on a site that keeps no objectives. */
  get objectiveCount() {
    const count = Number.parseInt(this.api.LMSGetValue('cmi.objectives._count'));
    return Number.isNaN(count) ? undefined : count;
  }

  /**
   * SCORM allows no gap among objectives. Filling one later could overwrite what another computer has put there.
   * @param {number} count
   */
  reserve(count) {
    const first = this.objectiveCount;
    if (first === undefined || first >= count) return;
    for (let index = first; index < count; index++) this.api.LMSSetValue(`cmi.objectives.${index}.id`, `question-${index + 1}`);
    this.api.LMSCommit('');
  }

  /**
   * Returns why the site refused it, if it did.
   * @param {SiteRecord} record
   */
  send(record) {
    if (this.#isFinished) return undefined;
    this.#latest = record;
    if (this.isWaiting) this.#isPadded = !this.#isPadded;
    const refusal = this.#commit(record);
    this.#checkDelivery(record);
    return navigator.onLine ? refusal : undefined;
  }

  /** @param {SiteRecord} record */
  #commit({ score, isComplete, stored, marks }) {
    const { api } = this;
    const reason = () => api.LMSGetErrorString(api.LMSGetLastError()) || t('host-no-reason');
    // Moodle sends only what differs from its last try, so a value that may have been lost is written in another way.
    const percent = this.#isPadded ? Number(score?.toFixed(2)).toFixed(3) : String(Number(score?.toFixed(2)));
    if (this.isWaiting && isComplete) {
      api.LMSSetValue('cmi.core.lesson_status', 'incomplete');
      api.LMSCommit('');
    }
    const values = {
      'cmi.core.score.min': this.#isPadded ? '0.0' : '0',
      'cmi.core.score.max': this.#isPadded ? '100.0' : '100',
      ...(score === undefined ? {} : { 'cmi.core.score.raw': percent }),
      'cmi.core.lesson_status': isComplete ? 'completed' : 'incomplete',
      'cmi.suspend_data': this.#isPadded ? `${stored} ` : stored,
    };
    for (const [name, value] of Object.entries(values)) {
      // A site need not have the least and the greatest score.
      if (String(api.LMSSetValue(name, value)) !== 'true' && !/\.(min|max)$/.test(name)) return reason();
    }
    marks.slice(0, this.objectiveCount ?? 0).forEach((mark, index) => mark && api.LMSSetValue(`cmi.objectives.${index}.id`, mark));
    return String(api.LMSCommit('')) === 'true' ? undefined : reason();
  }

  /** @param {SiteRecord} record */
  async #checkDelivery(record) {
    const wasWaiting = this.isWaiting;
    const hasArrived = navigator.onLine && (!(await this.canAsk) || (await reachesSite()));
    if (hasArrived && (record !== this.#latest || !wasWaiting)) return;
    this.isWaiting = !hasArrived;
    dispatchEvent(new Event('fitscope-delivery'));
    clearTimeout(this.#retry);
    if (this.isWaiting) this.#retry = window.setTimeout(() => this.#sendAgain(), RETRY_MS);
  }

  #sendAgain() {
    if (this.isWaiting && this.#latest) this.send(this.#latest);
  }

  #finish() {
    if (this.#isFinished) return;
    dispatchEvent(new Event('fitscope-closing'));
    this.#sendAgain();
    this.#isFinished = true;
    const seconds = Math.floor(performance.now() / 1000);
    const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    this.api.LMSSetValue('cmi.core.session_time', parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':'));
    this.api.LMSFinish('');
  }
}

function connect() {
  const api = findApi(window) ?? findApi(window.top?.opener);
  if (!api) announce(t('host-no-course-site'), { [t('host-close')]: null });
  return api && new Visit(api);
}

/** @type {{ visit: Visit | undefined } | undefined} */
let session;
const currentVisit = () => (session ??= { visit: saved.scorm ? connect() : undefined }).visit;

const VISIT_FIELDS = ['core.student_name', 'core.student_id', 'suspend_data', 'core.score.raw', 'core.lesson_status', 'core.lesson_location'];

/** @type {Pick<Window['fitscopeHost'], 'lmsVisit' | 'lmsMarks' | 'lmsReserveMarks' | 'lmsSend' | 'lmsSetPlace' | 'lmsIsWaiting'>} */
export const lms = {
  lmsVisit() {
    const visit = currentVisit();
    return visit && [visit.mode, ...VISIT_FIELDS.map((name) => String(visit.api.LMSGetValue(`cmi.${name}`) ?? ''))];
  },
  lmsMarks() {
    const visit = currentVisit();
    return Array.from({ length: visit?.objectiveCount ?? 0 }, (_, index) => String(visit?.api.LMSGetValue(`cmi.objectives.${index}.id`)));
  },
  lmsReserveMarks: (count) => currentVisit()?.reserve(count),
  lmsSend: (score, isComplete, stored, marks) => currentVisit()?.send({ score, isComplete, stored, marks }),
  lmsSetPlace(question) {
    currentVisit()?.api.LMSSetValue('cmi.core.lesson_location', String(question));
  },
  lmsIsWaiting: () => currentVisit()?.isWaiting ?? false,
};
