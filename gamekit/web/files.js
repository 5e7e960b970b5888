// Handing a file to the person.

/**
 * @param {string} name
 * @param {Blob} blob
 */
function save(name, blob) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {string} name
 * @param {string} svg
 */
async function saveAsPng(name, svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = 2 * image.width;
  canvas.height = 2 * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && save(name, blob));
}

/** @param {Download} file a PNG comes as the text of an SVG */
export function download({ name, mime, text = "", base64 }) {
  if (mime === "image/png") return saveAsPng(name, text);
  const contents = base64 ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : text;
  return save(name, new Blob([contents], { type: mime }));
}
