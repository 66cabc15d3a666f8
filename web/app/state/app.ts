// The three objects that every part of the page shares, embedded or not.
import { Workspace } from '../document/workspace.ts';
import { RenderLoop } from '../render/render-loop.ts';
import { parseOptions } from '../util/url-options.ts';

export const options = parseOptions(location.search);
export const workspace = new Workspace();
export const renderLoop = new RenderLoop(workspace, options);
