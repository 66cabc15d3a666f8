// The render loop's state machine, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { applyEvent, INITIAL_STATE } from '../../web/app/render/render-state.ts';

const createProject = (preset) => ({ preset, files: new Map() });
const [FIRST, SECOND, BROKEN] = ['first', 'second', 'broken'].map(createProject);

/** Simulates render-loop.ts. BROKEN always fails, and other projects always draw. */
class Driver {
  state = INITIAL_STATE;
  /** `project:sampleIndex` for each job that finished. */
  jobs = [];

  dispatch(type, fields) {
    this.state = applyEvent(this.state, { type, ...fields });
    return this;
  }

  edit(project) {
    return this.dispatch('project-changed', { project });
  }

  open(project) {
    return this.dispatch('project-opened').edit(project);
  }

  /** Completes what the current phase waits for. */
  advance({ isReduced = false } = {}) {
    const { phase } = this.state;
    if (phase.name === 'idle') return this;
    if (phase.name !== 'rendering') return this.dispatch('wait-ended', { phase });
    this.jobs.push(`${phase.job.project.preset}:${phase.job.sampleIndex}`);
    const type = phase.job.project === BROKEN ? 'frame-failed' : 'frame-presented';
    return this.dispatch(type, { isReduced });
  }

  /** Returns the jobs that finish before the loop is idle. */
  runUntilIdle() {
    this.jobs = [];
    for (let count = 0; this.state.phase.name !== 'idle'; count++) {
      assert.ok(count < 100, 'the loop never goes idle');
      this.advance();
    }
    return this.jobs;
  }
}

const createExactDriver = () => new Driver().dispatch('exact-changed', { isExact: true });

test('a still image is drawn reduced, then at full resolution with 8 samples', () => {
  const driver = new Driver().open(FIRST).advance().advance({ isReduced: true }).advance();
  assert.equal(driver.state.phase.name, 'awaiting-refinement');
  assert.deepEqual(
    driver.runUntilIdle(),
    [0, 1, 2, 3, 4, 5, 6, 7].map((index) => `first:${index}`),
  );
});

test('edits during a frame are coalesced into one job', () => {
  const driver = createExactDriver().open(FIRST).advance().edit(BROKEN).edit(SECOND);
  assert.deepEqual(driver.runUntilIdle(), ['first:0', 'second:0']);
});

test('a failing edit is tried once, and the last good project is drawn instead', () => {
  const driver = createExactDriver().open(FIRST);
  driver.runUntilIdle();
  assert.deepEqual(driver.edit(BROKEN).runUntilIdle(), ['broken:0', 'first:0']);
  assert.deepEqual(driver.dispatch('invalidated').runUntilIdle(), ['first:0']);
});

test('a frame of one project is never the last good frame of the next', () => {
  const driver = createExactDriver().open(FIRST).advance().open(BROKEN);
  assert.deepEqual(driver.runUntilIdle(), ['first:0', 'broken:0']);
  assert.equal(driver.state.lastGood, undefined);
});

test('a project that fails during playback stops the loop until the next change', () => {
  const driver = new Driver().open(FIRST).dispatch('moving-changed', { isMoving: true });
  driver.advance().advance().advance().dispatch('frame-failed');
  assert.deepEqual(driver.dispatch('moving-changed', { isMoving: false }).runUntilIdle(), []);
  assert.equal(driver.dispatch('invalidated').runUntilIdle()[0], 'first:0');
});

test('the end of a wait that a change has interrupted is ignored', () => {
  const driver = new Driver().open(FIRST).advance().advance();
  const { phase } = driver.state;
  const { state } = driver.edit(SECOND).advance();
  assert.equal(driver.dispatch('wait-ended', { phase }).state, state);
});

test('after any events, a paused loop goes idle on the current project', () => {
  const actions = [
    (driver) => driver.advance(),
    (driver) => driver.advance({ isReduced: true }),
    (driver) => driver.state.phase.name === 'rendering' && driver.dispatch('frame-cancelled'),
    (driver) => driver.dispatch('invalidated'),
    (driver) => driver.dispatch('moving-changed', { isMoving: !driver.state.isMoving }),
    (driver) => driver.dispatch('exact-changed', { isExact: !driver.state.isExact }),
    ...[FIRST, SECOND, BROKEN].flatMap((it) => [(d) => d.edit(it), (d) => d.open(it)]),
  ];
  const property = fc.property(
    fc.array(fc.constantFrom(...actions), { size: 'medium' }),
    (list) => {
      const driver = new Driver().open(FIRST);
      for (const action of list) action(driver);
      driver.dispatch('moving-changed', { isMoving: false }).runUntilIdle();
      const { requested, lastGood, knownBad, sampleCount, isExact } = driver.state;
      assert.equal(requested === BROKEN ? knownBad : lastGood, requested);
      if (lastGood) assert.equal(sampleCount, isExact ? 1 : 8);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
