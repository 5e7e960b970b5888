// The typefaces. A canvas does not repaint when a font arrives, so boards wait for them.

const FACES = ['500 16px "Source Sans 3"', '700 16px "Fraunces"'];
const LONGEST_WAIT = 4000; // milliseconds

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Ask the kernel for the files.
 * @param {Model} runtime
 */
function fromKernel(runtime) {
  return new Promise((done) => {
    runtime.on("msg:custom", (/** @type {{fonts: string[]}} */ { fonts }, /** @type {DataView[]} */ files) => {
      const faces = fonts.map((family, at) => new FontFace(family, /** @type {any} */ (files[at]), { weight: "200 900" }));
      for (const face of faces) document.fonts.add(face);
      done(Promise.all(faces.map((face) => face.load())));
    });
    runtime.send({}, undefined, []);
  });
}

/** @param {Model} runtime */
async function load(runtime) {
  const found = await Promise.all(FACES.map((face) => document.fonts.load(face).catch(() => [])));
  if (found.some((faces) => !faces.length)) await fromKernel(runtime);
}

/**
 * Settles once they have loaded, or when it is better to go on without them.
 * @param {Model} runtime
 */
export function fontsLoaded(runtime) {
  loading ??= Promise.race([load(runtime).catch(() => {}), new Promise((go) => setTimeout(go, LONGEST_WAIT))]);
  return loading;
}
