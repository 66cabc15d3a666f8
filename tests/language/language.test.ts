// Runs every file in cases/; cases.ts describes them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { renderer, renderOnAllBackends } from './backends.ts';
import { CASE_FILE, createPreset, findFailure, loadCases, parseCase } from './cases.ts';

function checkDiagnostics(languageCase, diagnostics) {
  const messages = diagnostics.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  const summarise = ({ file = CASE_FILE, line, severity, code, rejectedByUnity }) =>
    `${file.split('/').pop()}:${line} ${rejectedByUnity ? 'rejected' : severity} ${code}`;
  assert.deepEqual(
    diagnostics.map(summarise).sort(),
    languageCase.diagnostics.map(summarise).sort(),
    `the diagnostics differ from those listed:\n${messages.join('\n')}`,
  );
  for (const { line, words } of languageCase.diagnostics) {
    const found = diagnostics.find((diagnostic) => diagnostic.line === line);
    const message = [found, ...(found.notes ?? [])].map((part) => part.message).join('; ');
    assert.ok(message.includes(words), `line ${line}: "${message}" lacks "${words}"`);
  }
}

async function draw(languageCase, folds) {
  const { diagnostics } = await renderer.load(createPreset(languageCase, folds));
  // Some of Unity's rules depend on which values are constant.
  if (!folds) checkDiagnostics(languageCase, diagnostics);
  return languageCase.compiles ? renderOnAllBackends() : undefined;
}

for (const languageCase of loadCases()) {
  test(languageCase.name, async () => {
    const image = await draw(languageCase, false);
    if (!image) return;
    assert.equal(findFailure(languageCase, image), undefined);
    if (languageCase.text.includes('R(')) {
      const folded = await draw(languageCase, true);
      assert.equal(findFailure(languageCase, folded), undefined);
      assert.deepEqual(folded, image, 'folding constants changed a value');
    }
  });
}

test('the harness names a failing line and lane, and notices a case that checks nothing', async () => {
  const wrong = parseCase('wrong', 'void test() {\n  EXPECT(LANE == 21, false);\n}');
  assert.match(findFailure(wrong, await draw(wrong, false)), /^line 2 fails in lane 21/);
  const empty = parseCase('empty', 'void test() {}');
  assert.match(findFailure(empty, await draw(empty, false)), /^0 lanes/);
});
