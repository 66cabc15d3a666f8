// For the tests of limits, where a rejection that comes late is a failure too.
import assert from 'node:assert/strict';
import { afterEach, beforeEach } from 'node:test';

/** For a renderer's `memoryLimit`. */
export const MEMORY_CAP = 512 << 20;

/** Of the processor, so that a busy machine does not matter. */
const MOST_SECONDS = 30;

/** Of the whole process, at its peak. */
const MOST_MEGABYTES = 1536;

export function capEachTest() {
  let before = process.cpuUsage();
  beforeEach(() => {
    before = process.cpuUsage();
  });
  afterEach(() => {
    const seconds = process.cpuUsage(before).user / 1e6;
    assert.ok(seconds < MOST_SECONDS, `it took ${seconds} s`);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    assert.ok(megabytes < MOST_MEGABYTES, `it took ${megabytes} MB`);
  });
}
