// Progress through the courses: the one record of what is finished. docs/saved-games.md has its format.
// A task is an element with data-task, its key, and data-edition, a checksum of its position.

import { all } from "./dom.js";
import { notebookOf, pageOf, served } from "./links.js";
import { announce, askToPersist, readValue, write } from "./storage.js";

const PROGRESS = "gamekit.progress";
const LESSONS = 2; // as in views/carrying.py, which brings older progress up to it

/** @type {(value: any) => Record<string, any>} */
const asRecord = (value) => (value?.constructor === Object ? value : {});

/** @type {(name: string) => string} as version 0.1 named a page on Binder */
const withoutFolder = (name) => (served && name.startsWith(served.folder) ? name.slice(served.folder.length) : name);

/** @returns {Progress} */
export function readProgress() {
  const kept = asRecord(readValue("local", PROGRESS));
  const pages = Object.entries(asRecord(kept.pages)).map(([name, page]) => [withoutFolder(name), page]);
  return {
    format: "gamekit progress",
    version: 1,
    pages: Object.fromEntries(pages.filter(([, page]) => Array.isArray(page?.done) && Number.isInteger(page.total))),
    rules: asRecord(kept.rules),
    times: asRecord(kept.times),
    places: asRecord(kept.places),
    lessons: kept.lessons ?? (pages.length ? 1 : LESSONS),
  };
}

/** @param {Progress} progress */
export function writeProgress(progress) {
  write("local", PROGRESS, JSON.stringify(progress));
  announce();
}

/** Whether it is about an earlier cut of the lessons. The first view to hear of it carries it over. */
export const isOld = () => readProgress().lessons < LESSONS;

/** @param {Progress} progress */
export function takeCarried(progress) {
  if (isOld()) writeProgress({ ...readProgress(), pages: progress.pages, lessons: progress.lessons });
}

/** @param {Record<string, number>} boxes */
export function noteRules(boxes) {
  const progress = readProgress();
  for (const [rule, box] of Object.entries(boxes)) {
    progress.rules[rule] = box;
    progress.times[rule] = Date.now();
  }
  writeProgress(progress);
}

/**
 * Remember where the learner is in a course, for "Continue".
 * @param {string} page
 * @param {string} screen
 */
export function notePlace(page, screen) {
  const [course, lesson] = page.split("/");
  if (!lesson || lesson === "at-the-table") return;
  const progress = readProgress();
  progress.places[course] = `${page}#${screen}`;
  writeProgress(progress);
}

/**
 * Record which tasks the page of `el` now has. One whose position has changed is finished no more.
 * @param {HTMLElement} el
 * @param {boolean} finished whether `el` has just been
 */
export function noteTasks(el, finished = false) {
  if (!el.dataset.task || !el.isConnected || isOld()) return;
  const progress = readProgress();
  const before = JSON.stringify(progress);
  const page = (progress.pages[pageOf(el)] ??= { done: [], total: 0 });
  const tasks = all(notebookOf(el), "[data-task]");
  const now = Object.fromEntries(tasks.map(({ dataset }) => [dataset.task, dataset.edition]));
  const then = asRecord(page.editions);
  page.done = page.done.filter((key) => !(key in now && key in then) || now[key] === then[key]);
  if (finished && !page.done.includes(el.dataset.task)) page.done.push(el.dataset.task);
  page.editions = { ...then, ...now };
  page.tasks = Object.keys(now);
  page.total = page.tasks.length;
  if (JSON.stringify(progress) !== before) writeProgress(progress);
  if (finished) askToPersist();
}

/**
 * A lesson's task has been finished elsewhere, in a room.
 * @param {FinishedTask} task
 */
export function noteFinished({ page: name, key, edition, tasks }) {
  const progress = readProgress();
  const page = (progress.pages[name] ??= { done: [], total: tasks.length, tasks });
  if (!page.done.includes(key)) page.done.push(key);
  page.editions = { ...asRecord(page.editions), [key]: edition };
  writeProgress(progress);
  askToPersist();
}

/** @param {HTMLElement} el */
export function isFinished(el) {
  return !!readProgress().pages[pageOf(el)]?.done.includes(el.dataset.task ?? "");
}

/**
 * Tasks that a page no longer has stay on record, but do not count.
 * @param {PageProgress} page
 */
function countDone({ done, total, tasks }) {
  const counted = Array.isArray(tasks) ? done.filter((key) => tasks.includes(key)) : done;
  return Math.min(total, counted.length);
}

/** Fill in each element whose data-progress lists pages. */
export function showProgress() {
  const { pages } = readProgress();
  for (const el of all(document, "[data-progress]")) {
    const names = el.dataset.progress ?? "";
    if (el instanceof HTMLProgressElement) {
      const shares = names.split(" ").map((name) => (pages[name]?.total ? countDone(pages[name]) / pages[name].total : 0));
      el.value = shares.reduce((sum, share) => sum + share) / shares.length;
    } else {
      el.textContent = tabText(pages[names], !!el.closest("[aria-current]"));
    }
  }
}

/**
 * @param {PageProgress | undefined} page
 * @param {boolean} isCurrent
 */
function tabText(page, isCurrent) {
  if (!page?.total) return "";
  const done = countDone(page);
  if (done === page.total) return " ✓";
  return done || isCurrent ? ` ${done}/${page.total}` : "";
}
