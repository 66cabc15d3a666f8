// A seeded property test: whatever the user does in two tabs, a draft changes only by its own edits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { open, PlaygroundPage } from '../playground-page.ts';
import { encodeLinkFragment, quad, TINTED } from '../scenes.ts';
import { waitUntil } from '../site.ts';

const SEEDS = [1, 2, 3];
const ACTION_COUNT = 30;

/** All have the same shader name, and differ in a comment. */
const createShader = (marker) => TINTED.replace('Properties', `/* ${marker} */ Properties`);
const getEditorText = (user) => user.editor.innerText();
const waitForMarker = (user, marker) =>
  waitUntil(async () => (await getEditorText(user)).includes(marker));
const setFragment = (user, fragment) =>
  user.page.evaluate((hash) => location.assign(hash), fragment);
const findMarker = (text) => /m\d+m/.exec(text)[0];

/** Actions that edit the tab's own draft. `marker` is unique, and `choice` is a random integer. */
const EDITS = {
  async type({ user, marker }) {
    await user.editor.press('Control+End');
    await user.page.keyboard.insertText(`// ${marker}\n`);
  },
  async slide({ user, choice }) {
    await user.field('Level').fill(String((choice % 100) / 100));
  },
  async pasteInEditor({ user, marker }) {
    await user.editor.press('Control+a');
    await user.paste(createShader(marker));
    await waitForMarker(user, marker);
  },
  async undo({ user, choice }) {
    for (let count = choice % 4; count >= 0; count--) await user.editor.press('Control+z');
  },
  async redo({ user }) {
    await user.editor.press('Control+y');
  },
};

/** Actions that must change no existing draft. */
const NAVIGATIONS = {
  async openLink({ user, marker }) {
    await setFragment(user, encodeLinkFragment(quad(createShader(marker))));
    await waitForMarker(user, marker);
  },
  async pasteOnPage({ user, marker }) {
    await user.pasteOnPage(createShader(marker));
    await waitForMarker(user, marker);
  },
  async openDraft({ user, marker, choice, drafts, ids }) {
    await NAVIGATIONS.openLink({ user, marker });
    if (ids.length === 0) return;
    const id = ids[choice % ids.length];
    await setFragment(user, `#draft=${id}`);
    await waitForMarker(user, findMarker(drafts[id]));
  },
  async reload({ user }) {
    const text = await getEditorText(user);
    await user.page.reload();
    await waitForMarker(user, findMarker(text));
  },
};

const actionArbitrary = fc.record({
  name: fc.constantFrom(...Object.keys(EDITS), 'undo', ...Object.keys(NAVIGATIONS)),
  tab: fc.constantFrom(0, 0, 1),
  choice: fc.nat(),
});

for (const seed of SEEDS) {
  test(`a draft changes only by its own edits (seed ${seed})`, async (t) => {
    const first = await open(t, quad(createShader('m0m')));
    const tabs = [
      first,
      await PlaygroundPage.open(first.page.context(), quad(createShader('m0m'))),
    ];
    /** For each tab, the markers that its open project has ever held. */
    const ownMarkers = tabs.map(() => new Set(['m0m']));
    /** For each tab, the draft that its edits may change. */
    const ownDrafts = [undefined, undefined];
    const ids = [];
    let drafts = {};
    const actions = await fc.sample(actionArbitrary, {
      seed,
      numRuns: ACTION_COUNT,
      unbiased: true,
    });
    for (const [index, { name, tab, choice }] of actions.entries()) {
      const [user, marker] = [tabs[tab], `m${index + 1}m`];
      const context = `after ${actions.slice(0, index + 1).map((it) => `${it.name}(${it.tab})`)}`;
      await user.page.bringToFront();
      await (EDITS[name] ?? NAVIGATIONS[name])({ user, marker, choice, drafts, ids });
      await user.page.locator('.save-state[data-state=saving]').waitFor({ state: 'detached' });

      await user.page.getByRole('tab', { name: /\.shader$/ }).click(); // Undo may show the preset.
      const before = drafts;
      drafts = await user.getDraftContents();
      for (const id of ids) {
        if (name in EDITS && id === ownDrafts[tab]) continue;
        assert.equal(drafts[id], before[id], `draft ${id} changed ${context}`);
      }
      ids.push(...Object.keys(drafts).filter((id) => !ids.includes(id)));

      const markers = (await getEditorText(user)).match(/m\d+m/g);
      if (name in EDITS) ownMarkers[tab].add(marker);
      else ownMarkers[tab] = new Set(markers);
      assert.ok(ownMarkers[tab].isSupersetOf(new Set(markers)), `foreign text ${context}`);
      const hasDraft = await user.page.locator('.save-state').isVisible();
      ownDrafts[tab] = hasDraft ? await user.getDraftId() : undefined;
      if (!hasDraft) continue;
      assert.notEqual(ownDrafts[0], ownDrafts[1], `two tabs write one draft ${context}`);
      assert.deepEqual(drafts[ownDrafts[tab]].match(/m\d+m/g), markers, `not saved ${context}`);
    }
    assert.ok(ids.length >= 3);
  });
}
