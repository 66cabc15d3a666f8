// The messages of core/api, in Chinese.
import type { Catalogue } from '../catalogue.ts';

export const API: Catalogue = {
  'the frame was stopped': '这一帧已被停止',
  'the debugger needs the software back end': '调试器需要使用软件渲染器',
  'pixel %d,%d is outside the %dx%d image': '像素 {0},{1} 超出了 {2}x{3} 图像的范围',
  'there is no such shader': '没有这个着色器',
  '%s must be from %d to %d, not %d': '{0} 必须在 {1} 到 {2} 之间，而不是 {3}',
  'nothing has been loaded': '尚未加载任何内容',
};
