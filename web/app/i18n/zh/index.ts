// The Chinese catalogue of diagnostics. tests/app/catalogue.test.ts compares it with the sources.
import type { Catalogue } from '../catalogue.ts';
import { API } from './api.ts';
import { ASSET } from './asset.ts';
import { DEBUG } from './debug.ts';
import { ENGINE } from './engine.ts';
import { FRAME } from './frame.ts';
import { GL } from './gl.ts';
import { HLSL } from './hlsl.ts';
import { IMPORT } from './import.ts';
import { SCENE } from './scene.ts';
import { SHADERGRAPH } from './shadergraph.ts';
import { SHADERLAB } from './shaderlab.ts';
import { SOFT } from './soft.ts';

export const CATALOGUE: Catalogue = {
  ...API,
  ...ASSET,
  ...DEBUG,
  ...ENGINE,
  ...FRAME,
  ...GL,
  ...HLSL,
  ...IMPORT,
  ...SCENE,
  ...SHADERGRAPH,
  ...SHADERLAB,
  ...SOFT,
};
