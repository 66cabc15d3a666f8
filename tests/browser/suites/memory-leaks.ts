// Prolonged editing leaks nothing. These count objects; the benchmark measures the memory of the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPng, createShader, TEXTURED_SHADER } from '../../engine/fixtures.ts';
import { createProfile, open, openWithWorkerScript, PlaygroundPage } from '../playground-page.ts';
import { CLOCK, encodeLinkFragment, quad } from '../scenes.ts';
import { ISOLATION, retryAssertion, serveSite, waitUntil } from '../site.ts';

/** Opens a scene that differs from the last, and types in it. */
async function visitAndType(user, round) {
  const scene = quad(createShader(`return ${round} / 255.0;`));
  await user.page.evaluate((link) => location.assign(link), encodeLinkFragment(scene));
  await user.waitForColor([round, round, round]);
  await user.editor.press('Control+End');
  await user.page.keyboard.type('// a');
  await user.waitForSave();
}

test('switching scenes and typing leaves no nodes, listeners or locks behind', async (t) => {
  const user = await open(t, quad(CLOCK));
  const session = await user.page.context().newCDPSession(user.page);
  const counts = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return session.send('Memory.getDOMCounters');
  };
  const ROUNDS = 8;
  for (const round of [1, 2]) await visitAndType(user, round);
  await user.waitForText('This shader has no properties');
  const before = await counts();
  for (let round = 0; round < ROUNDS; round++) await visitAndType(user, 3 + round);
  await retryAssertion(async () => {
    const { nodes, jsEventListeners } = await counts();
    assert.ok(nodes - before.nodes < ROUNDS, `${before.nodes} nodes, then ${nodes}`);
    assert.ok(jsEventListeners - before.jsEventListeners < ROUNDS);
    assert.equal(
      await user.page.evaluate('navigator.locks.query().then((it) => it.held.length)'),
      1,
    );
  });
});

test('every frame of a moving image is drawn into the same bytes', async (t) => {
  const countFresh = `
    self.fresh = 0;
    addEventListener('message', ({ data }) => {
      if (data.name === 'render' && !data.parameters[0].into) self.fresh++;
    });`;
  const user = await openWithWorkerScript(t, countFresh, quad(CLOCK), { query: '?embed&sharp' });
  await user.waitForFrames(20);
  assert.equal(await user.page.workers()[0].evaluate('fresh'), 1);
});

test('the thumbnail of a replaced image is let go', async (t) => {
  const profile = await createProfile(t);
  await profile.addInitScript(`{
    const { createObjectURL, revokeObjectURL } = URL;
    window.urls = { made: 0, revoked: 0 };
    URL.createObjectURL = (blob) => (urls.made++, createObjectURL(blob));
    URL.revokeObjectURL = (url) => (urls.revoked++, revokeObjectURL(url));
  }`);
  const user = await PlaygroundPage.open(profile, quad(TEXTURED_SHADER));
  for (let made = 1; made <= 3; made++) {
    await user.drop({ [`${made}.png`]: createPng(1, 1, () => [made, 0, 0, 255]) });
    await retryAssertion(async () =>
      assert.deepEqual(await user.page.evaluate('urls'), { made, revoked: made - 1 }),
    );
  }
});

test('an export’s worker ends with it, and takes its worker threads along', async (t) => {
  const host = await serveSite({ headers: ISOLATION });
  t.after(host.close);
  const profile = await createProfile(t);
  await profile.addInitScript(
    "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })",
  );
  const user = await PlaygroundPage.open(profile, quad(CLOCK), { base: host.url });
  const hasUsualWorkers = () => user.page.workers().length === 3; // Drawing, its worker, checking.
  await waitUntil(hasUsualWorkers);
  await user.button('Export').click();
  await user.download();
  await waitUntil(hasUsualWorkers);
});
