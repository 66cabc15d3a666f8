// Functions that run inside the page, in either browser. Each must be self-contained.

/** The visible canvas as a PNG's base64. */
export function readCanvasPng() {
  return document.querySelector('canvas[data-state]').toDataURL().split(',')[1];
}

/** Red, green and blue at a point given as fractions. */
export function readCanvasColor([x, y]) {
  const canvas = document.querySelector('canvas[data-state]');
  const { data } = canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1);
  return [...data.subarray(0, 3)];
}

export function isRenderIdle() {
  const canvas = document.querySelector('canvas[data-state=ready]');
  return canvas !== null && !canvas.hasAttribute('data-busy');
}

/** Puts text on the real clipboard, at the next Ctrl+C. */
export function interceptNextCopy(text) {
  addEventListener(
    'copy',
    (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
      event.stopPropagation();
    },
    { once: true, capture: true },
  );
}

/** Disables the notices' timeout, which can expire too early on a slow machine. */
export function disableNoticeTimeouts() {
  const schedule = setTimeout;
  window.setTimeout = (run, delay, ...values) => delay < 5000 && schedule(run, delay, ...values);
}

export function dropFiles(target, files) {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  }
  target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** Every draft record, read as any later release would have to. */
export async function readStoredDrafts() {
  if ((await indexedDB.databases()).length === 0) return [];
  const opening = indexedDB.open('shaderpond');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const reading = opening.result.transaction('drafts').objectStore('drafts').getAll();
  await new Promise((resolve) => reading.addEventListener('success', resolve));
  opening.result.close();
  return reading.result.filter((record) => record.version);
}

/** The content of every draft as one string, by id. */
export async function readDraftContents() {
  if ((await indexedDB.databases()).length === 0) return {};
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await result(indexedDB.open('shaderpond'));
  const store = database.transaction('drafts').objectStore('drafts');
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  database.close();
  const contents = {};
  for (const [index, [kind, id, name]] of keys.entries()) {
    if (kind === 'draft') contents[id] = values[index].preset;
    if (kind === 'file') contents[id] += `\n--- ${name}\n${values[index]}`;
  }
  return contents;
}

export async function storeEntries(entries) {
  const opening = indexedDB.open('shaderpond');
  opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('drafts'));
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction('drafts', 'readwrite');
  for (const [key, value] of entries) {
    transaction
      .objectStore('drafts')
      .put(Array.isArray(value) ? Uint8Array.from(value) : value, key);
  }
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  opening.result.close();
}
