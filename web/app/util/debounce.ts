/** Returns a function that runs `callback` once `milliseconds` have passed since its last call. */
export function debounce(callback: () => unknown, milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(callback, milliseconds);
  };
}
