// The playground in Chromium. The suites share this one process, and with it the browser.
import './suites/startup.ts';
import './suites/editor.ts';
import './suites/pasting.ts';
import './suites/inspector.ts';
import './suites/viewport.ts';
import './suites/file-import.ts';
import './suites/unity-projects.ts';
import './suites/sharing.ts';
import './suites/files.ts';
import './suites/drafts.ts';
import './suites/draft-isolation.ts';
import './suites/backends.ts';
import './suites/debugger.ts';
import './suites/shader-graph.ts';
import './suites/safety.ts';
import './suites/memory-leaks.ts';
import './suites/accessibility.ts';
