// A site's one Python. web/site/python.js talks to it, and site/hosting.py runs in it.

/* global importScripts, loadPyodide */

const fetched = new Map(); // archives that have come ahead of their import, by file name
let folder = "";
let started;
let queue = Promise.resolve();
let wanted = 0; // the visit that the tab is on
let open = 0; // and the one that Python is on
let tapped = 0; // the last one that was tapped before Python was on it
let timer = 0;

async function fetchAhead(file) {
  const response = await fetch(folder + file);
  if (!response.ok) throw new Error(`${file} could not be fetched (${response.status}).`);
  fetched.set(file, await response.arrayBuffer());
}

/** An import cannot wait, so what has not come is fetched while all else stands still. */
function take(file) {
  if (fetched.has(file)) return fetched.get(file);
  const request = new XMLHttpRequest();
  request.open("GET", folder + file, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${file} could not be fetched (${request.status}).`);
  return request.response;
}

async function start({ stdlib, archives }) {
  importScripts(`${folder}pyodide.js`);
  const starting = loadPyodide({ indexURL: folder, stdLibURL: folder + stdlib });
  const [pyodide] = await Promise.all([starting, fetchAhead(archives.gamekit)]);
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(take(archives.gamekit), "zip", { extractDir: packages });
  const send = (view, answer) => postMessage({ visit: open, view, answer });
  return pyodide.pyimport("gamekit.site.hosting").Host(JSON.stringify(archives), take, send);
}

function work(host) {
  const seconds = host.work();
  if (seconds !== undefined) timer = setTimeout(work, seconds * 1000, host);
}

async function handle({ visit, notebook, query, view, message, files }, ahead) {
  const [host] = await Promise.all([started, ahead]);
  if (notebook) await new Promise((go) => setTimeout(go)); // for what came while Python was busy
  if (visit !== wanted) return;
  if (notebook) {
    open = visit;
    host.open(notebook, query, tapped === visit);
    postMessage({ visit, opened: true });
  } else {
    host.receive(view, message, files);
  }
  clearTimeout(timer);
  timer = setTimeout(work, 0, host);
}

onmessage = ({ data }) => {
  if (data.setup) {
    folder = data.folder;
    started = start(data.setup);
    return;
  }
  if (data.tapped) {
    tapped = data.tapped;
    return;
  }
  wanted = data.visit;
  const ahead = data.needs && !fetched.has(data.needs) && fetchAhead(data.needs).catch(() => {});
  queue = queue.then(() => handle(data, ahead)).catch((error) => postMessage({ visit: data.visit, failed: error.message }));
};
