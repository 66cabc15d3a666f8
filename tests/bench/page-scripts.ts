// Functions that benchmarks put in the playground, to type, slide and wait.

/**
 * In the page: `measureAction(act)` waits until the page is idle, acts, and gives the milliseconds until the next frame is on
 * the canvas. The page's policy forbids eval, so it is text.
 */
export const PAGE_SCRIPTS = `
  window.getCanvas = () => document.querySelector('canvas[data-state]');
  window.waitForAttribute = (attribute) => new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(getCanvas(), { attributeFilter: [attribute] });
  });
  window.waitUntilIdle = async () => {
    while (getCanvas().hasAttribute('data-busy')) await waitForAttribute('data-busy');
  };
  window.measureAction = async (act) => {
    await waitUntilIdle();
    await new Promise((resolve) => setTimeout(resolve, 400));
    const start = performance.now();
    act();
    await waitForAttribute('data-frames');
    return performance.now() - start;
  };
  window.type = (text) => document.execCommand('insertText', false, text);
  window.slide = (share) => {
    const slider = document.querySelector('.inspector input[type=range][aria-label$=slider]');
    slider.value = Number(slider.min) + share * (slider.max - slider.min);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  };`;
